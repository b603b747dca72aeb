package org.lodestone.lattice;

import org.lodestone.image.BitPlane;

/** A Markov chain on the states of a {@link Lattice}, which {@link Algorithm#start} makes. Use it from one thread. */
public interface Sampler {
    /** Visits every spin. */
    void sweep();

    /** A copy of the present state, with 1 for +1. */
    BitPlane spins();

    /** Continues from another state, of the same size. */
    void restart(BitPlane spins);
}
