package org.lodestone.generative.chain;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Decides moves by Barker's rule, which for two states is the heat bath: a move that raises ln P by x is taken with
 * probability 1 / (1 + e^−x). One random byte places the draw in one of 256 equally likely cells, which nearly always
 * settles it; only when x falls in that very cell is the exponential needed. The rule is exact.
 */
final class Coin {
    private static final int CELLS = 256;

    /** The quantiles of the logistic distribution, from −∞ to ∞. */
    private static final float[] EDGES = new float[CELLS + 1];

    static {
        for (int cell = 0; cell <= CELLS; cell++) {
            EDGES[cell] = (float) StrictMath.log(cell / (double) (CELLS - cell));
        }
    }

    private Coin() {}

    /** The low byte of {@code bits} must be fresh. */
    static boolean accepts(float gain, long bits, UniformRandomProvider random) {
        int cell = (int) bits & (CELLS - 1);
        return gain > EDGES[cell] && (gain > EDGES[cell + 1] || within(gain, cell, random));
    }

    private static boolean within(float gain, int cell, UniformRandomProvider random) {
        return (cell + random.nextDouble()) * (1 + StrictMath.exp(-gain)) < CELLS;
    }
}
