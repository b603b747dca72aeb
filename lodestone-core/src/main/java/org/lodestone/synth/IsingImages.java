package org.lodestone.synth;

import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.lattice.Algorithm;
import org.lodestone.lattice.Couplings;
import org.lodestone.lattice.Lattice;
import org.lodestone.lattice.Sampler;
import org.lodestone.stats.Seed;

/** Binary images from an Ising model. Each is the end of a chain of its own, so they are independent. */
public final class IsingImages {
    private IsingImages() {}

    /** Images that are drawn when they are asked for, each after so many sweeps from an ordered start. */
    public static Ensemble ensemble(int count, Lattice lattice, Algorithm algorithm, int sweeps, Seed seed) {
        Seed own = seed.derive("ising");
        return Ensemble.of(1, Frame.numbered("ising", count, lattice.width(), lattice.height()), index -> {
            Sampler sampler = algorithm.start(lattice, lattice.aligned(), own.derive(index));
            for (int sweep = 0; sweep < sweeps; sweep++) {
                sampler.sweep();
            }
            Image image = sampler.spins().toImage();
            // With no field the two signs are equally likely, but an ordered chain may never pass from one to the
            // other.
            boolean turn = lattice.couplings().field() == 0
                    && own.derive(index).derive("sign").random().nextBoolean();
            return turn ? image.negative() : image;
        });
    }

    /** The nearest-neighbour model at its critical point, where the time to forget the start grows as ln(side). */
    public static Ensemble critical(int count, int side, Seed seed) {
        int sweeps = 8 * Math.max(4, Integer.SIZE - Integer.numberOfLeadingZeros(side - 1));
        return ensemble(count, new Lattice(side, Couplings.CRITICAL), Algorithm.CLUSTER, sweeps, seed);
    }
}
