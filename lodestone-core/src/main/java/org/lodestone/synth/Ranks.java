package org.lodestone.synth;

import org.lodestone.image.Histogram;

/** Gives a field a histogram, keeping the order of its values. An instance keeps its memory from call to call. */
final class Ranks {
    /** Values are sorted to a 2^22nd of their range, about the precision that a transform leaves them, in two passes. */
    private static final int DIGIT = 11;

    private static final int BUCKETS = 1 << DIGIT;

    private final long[] byLowDigit;
    private final int[] order;

    Ranks(int length) {
        byLowDigit = new long[length];
        order = new int[length];
    }

    /** Sets each pixel to the level of the same rank as its value. */
    void match(float[] values, Histogram histogram, short[] pixels) {
        sort(values);
        int rank = 0;
        for (int i = 0; i < histogram.distinct(); i++) {
            short level = (short) histogram.level(i);
            for (int end = rank + (int) histogram.count(i); rank < end; rank++) {
                pixels[order[rank]] = level;
            }
        }
    }

    private void sort(float[] values) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (float value : values) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        float scale = (BUCKETS * BUCKETS - 2) / Math.max(most - least, 1e-20f);
        int[] low = new int[BUCKETS + 1];
        int[] high = new int[BUCKETS + 1];
        for (float value : values) {
            int key = (int) ((value - least) * scale);
            low[(key & BUCKETS - 1) + 1]++;
            high[(key >> DIGIT) + 1]++;
        }
        for (int bucket = 1; bucket < BUCKETS; bucket++) {
            low[bucket] += low[bucket - 1];
            high[bucket] += high[bucket - 1];
        }
        for (int i = 0; i < values.length; i++) {
            int key = (int) ((values[i] - least) * scale);
            byLowDigit[low[key & BUCKETS - 1]++] = (long) (key >> DIGIT) << Integer.SIZE | i;
        }
        for (long entry : byLowDigit) {
            order[high[(int) (entry >> Integer.SIZE)]++] = (int) entry;
        }
    }
}
