package org.lodestone.lattice;

import java.util.Locale;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/** The ways to sample a lattice. Each is exact for any couplings; they differ in how soon they forget. */
public enum Algorithm {
    /** Swendsen–Wang. Frustration makes its clusters span the lattice too soon, and then it stalls. */
    CLUSTER(12),
    /** One spin at a time. Near a critical point its autocorrelation time grows as about the square of the side. */
    HEAT_BATH(5),
    /** A few heat-bath sweeps, then a cluster update, for models that are only a little frustrated. */
    MIXED(17);

    private final int bytesPerSpin;

    Algorithm(int bytesPerSpin) {
        this.bytesPerSpin = bytesPerSpin;
    }

    /** Clusters, unless the lattice is frustrated. */
    public static Algorithm suiting(Lattice lattice) {
        return lattice.isFrustrated() ? HEAT_BATH : CLUSTER;
    }

    /** Its name in options and tables, such as {@code heat-bath}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The most memory that one chain needs. */
    public long bytes(Lattice lattice) {
        return (long) bytesPerSpin * lattice.spins();
    }

    public Sampler start(Lattice lattice, BitPlane spins, Seed seed) {
        Sampler sampler = switch (this) {
            case CLUSTER -> new ClusterSampler(lattice, seed);
            case HEAT_BATH -> new HeatBathSampler(lattice, seed);
            case MIXED ->
                new Alternation(
                        new HeatBathSampler(lattice, seed.derive(0)), new ClusterSampler(lattice, seed.derive(1)));
        };
        sampler.restart(spins);
        return sampler;
    }

    private record Alternation(Sampler first, Sampler second) implements Sampler {
        /** About as much work as one cluster update with every coupling. */
        private static final int LOCAL_SWEEPS = 3;

        @Override
        public void sweep() {
            first.restart(second.spins());
            for (int sweep = 0; sweep < LOCAL_SWEEPS; sweep++) {
                first.sweep();
            }
            second.restart(first.spins());
            second.sweep();
        }

        @Override
        public BitPlane spins() {
            return second.spins();
        }

        @Override
        public void restart(BitPlane spins) {
            second.restart(spins);
        }
    }
}
