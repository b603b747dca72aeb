package org.lodestone.generative.dense;

import java.io.Serializable;
import java.util.List;
import org.lodestone.generative.ChainTrace;
import org.lodestone.generative.Digits;

/**
 * Samples of a fully connected model, and how they were drawn.
 *
 * @param samples a group for each chain
 * @param trace a step for each sample, or more where there are few samples
 * @param frustration the weighted share of the triangles of couplings that are frustrated
 * @param rungs the tempering ladder, from β = 1; empty if there was none
 */
public record Draws(Digits samples, ChainTrace trace, double frustration, List<Rung> rungs) implements Serializable {
    /** An inverse temperature, and the share of its swaps with the next that were taken; NaN for the last. */
    public record Rung(double beta, double swapRate) implements Serializable {}

    /** The digits of so many evenly spaced samples, row by row. */
    public byte[] digits(int count) {
        int spins = samples.layout().spins();
        byte[] digits = new byte[Math.multiplyExact(count, spins)];
        for (int row = 0; row < count; row++) {
            int sample = (int) ((long) row * samples.size() / count);
            for (int spin = 0; spin < spins; spin++) {
                digits[row * spins + spin] = (byte) samples.digit(sample, spin);
            }
        }
        return digits;
    }

    /** How many independent samples they are worth. */
    public double effectiveSamples() {
        return samples.size() / trace.tau();
    }
}
