package org.lodestone.bench;

import java.util.concurrent.TimeUnit;
import org.lodestone.clusters.Labeller;
import org.lodestone.image.BitPlane;
import org.lodestone.lattice.Algorithm;
import org.lodestone.lattice.Couplings;
import org.lodestone.lattice.Lattice;
import org.lodestone.lattice.Sampler;
import org.lodestone.stats.Seed;
import org.lodestone.synth.IsingImages;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** One sweep of 256 × 256 spins. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LatticeBenchmark extends Timed {
    private final Sampler critical = start(Algorithm.CLUSTER, Couplings.CRITICAL);
    private final Sampler frustrated = start(Algorithm.HEAT_BATH, new Couplings(0.2, 0.09, 0.04, -0.004, 0.05));
    private final BitPlane plane =
            IsingImages.critical(1, 256, new Seed(0)).image(0).layer(1);
    private final Labeller labeller = new Labeller();

    private static Sampler start(Algorithm algorithm, Couplings couplings) {
        Lattice lattice = new Lattice(256, couplings);
        return algorithm.start(lattice, lattice.aligned(), new Seed(0));
    }

    @Benchmark
    public void clusterSweep() {
        critical.sweep();
    }

    @Benchmark
    public void heatBathSweep() {
        frustrated.sweep();
    }

    @Benchmark
    public int[] clusterSizes() {
        labeller.label(plane);
        return labeller.sizes();
    }
}
