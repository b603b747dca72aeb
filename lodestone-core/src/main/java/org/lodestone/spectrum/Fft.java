package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COMPLEX;

import java.util.ArrayList;
import java.util.List;

/**
 * A complex FFT of length 2^a·3^b, of one sequence in each vector lane, so that it needs no shuffles. It works in place
 * and leaves the frequencies in a scrambled order, which {@link #offsets} gives: sorting them would cost another pass.
 *
 * <p>A block of m elements stands for the frequencies k₀ + t·n/m. A stage splits it into r blocks of m/r elements, with
 * the one twiddle exp(−2πi·k₀·(m/r)/n) for the whole block, so twiddles stay in registers.
 */
final class Fft {
    /** A block of up to this many floats is finished while it is in the first-level cache. */
    private static final int CACHED = 4096;

    @SuppressWarnings("ArrayRecordComponent") // private, and never changed
    private record Stage(int radix, int span, float[] twiddles) {}

    private final int length;
    private final List<Stage> stages = new ArrayList<>();
    private final int[] offsets;

    Fft(int length) {
        this.length = length;
        int[] lowest = {0};
        for (int size = length; size > 1; ) {
            int radix = size % 3 == 0 ? 3 : Integer.numberOfTrailingZeros(size) % 2 == 1 ? 2 : 4;
            if (size % radix != 0) {
                throw new IllegalArgumentException("length is " + length + ", but must be 2^a * 3^b");
            }
            size /= radix;
            float[] twiddles = new float[lowest.length * 2 * (radix - 1)];
            int[] split = new int[lowest.length * radix];
            for (int block = 0, t = 0; block < lowest.length; block++) {
                for (int j = 0; j < radix; j++) {
                    split[block * radix + j] = lowest[block] + j * lowest.length;
                    if (j > 0) {
                        double angle = -2 * Math.PI * j * lowest[block] * size / length;
                        twiddles[t++] = (float) Math.cos(angle);
                        twiddles[t++] = (float) Math.sin(angle);
                    }
                }
            }
            stages.add(new Stage(radix, size, twiddles));
            lowest = split;
        }
        offsets = new int[length + 1];
        for (int position = 0; position < length; position++) {
            offsets[lowest[position]] = position * COMPLEX;
        }
    }

    /** The next even 2^a·3^b. */
    static int padded(int n) {
        long best = Long.MAX_VALUE;
        for (long threes = 1; threes < 3L * n; threes *= 3) {
            long candidate = 2 * threes;
            while (candidate < n) {
                candidate *= 2;
            }
            best = Math.min(best, candidate);
        }
        return Math.toIntExact(best);
    }

    int length() {
        return length;
    }

    /** Where each frequency from 0 to n lies in the output, in floats from its start. Frequency n is frequency 0. */
    int[] offsets() {
        return offsets;
    }

    /** Transforms the complex elements that start at {@code from}. */
    void transform(float[] data, int from) {
        if (length > 1) {
            finish(data, from, 0, 0);
        }
    }

    /** Takes one block through the remaining stages, depth first. */
    private void finish(float[] data, int from, int level, int block) {
        Stage stage = stages.get(level);
        if (stage.radix * stage.span * COMPLEX > CACHED) {
            run(stage, data, from, block, 1);
            for (int j = 0; j < stage.radix; j++) {
                finish(data, from + j * stage.span * COMPLEX, level + 1, block * stage.radix + j);
            }
            return;
        }
        for (int blocks = 1; level < stages.size(); blocks *= stages.get(level++).radix) {
            run(stages.get(level), data, from, block * blocks, blocks);
        }
    }

    private static void run(Stage stage, float[] data, int from, int firstBlock, int blocks) {
        int t = firstBlock * 2 * (stage.radix - 1);
        switch (stage.radix) {
            case 2 -> Butterflies.radix2(data, from, blocks, stage.span, stage.twiddles, t);
            case 3 -> Butterflies.radix3(data, from, blocks, stage.span, stage.twiddles, t);
            default -> Butterflies.radix4(data, from, blocks, stage.span, stage.twiddles, t);
        }
    }
}
