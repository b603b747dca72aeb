package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.Arrays;

/**
 * How many patterns were seen each number of times, by rising count. Entropy, specific heat and Zipf's law need no
 * more, and it stays small: n patches have fewer than √(2n) distinct counts.
 */
public final class Frequencies implements Serializable {
    private final long[] counts;
    private final long[] patterns;
    private final long samples;

    private Frequencies(long[] counts, long[] patterns) {
        this.counts = counts;
        this.patterns = patterns;
        long sum = 0;
        for (int i = 0; i < counts.length; i++) {
            sum += counts[i] * patterns[i];
        }
        samples = sum;
    }

    /** From the count of each pattern. */
    public static Frequencies of(long... counts) {
        Builder builder = new Builder();
        for (long count : counts) {
            builder.add(count, 1);
        }
        return builder.build();
    }

    /** The number of different counts. */
    public int size() {
        return counts.length;
    }

    public long count(int index) {
        return counts[index];
    }

    public long patterns(int index) {
        return patterns[index];
    }

    /** The number of patches. */
    public long samples() {
        return samples;
    }

    /** The number of patterns that were seen. */
    public long distinct() {
        return Arrays.stream(patterns).sum();
    }

    /** The number of patterns that were seen just once. */
    public long singletons() {
        return size() > 0 && counts[0] == 1 ? patterns[0] : 0;
    }

    /** Collects patterns in any order. */
    public static final class Builder implements Serializable {
        private static final int COMMON = 2048;

        private final long[] common = new long[COMMON];
        private final Tally rare = new Tally();

        /** Adds so many patterns that were each seen {@code count} times. Those never seen are ignored. */
        public Builder add(long count, long patterns) {
            if (count < COMMON) {
                common[(int) count] += patterns;
            } else {
                rare.add(count, patterns);
            }
            return this;
        }

        void addAll(Builder other) {
            for (int count = 1; count < COMMON; count++) {
                common[count] += other.common[count];
            }
            rare.addAll(other.rare);
        }

        public Frequencies build() {
            long[] large = rare.keys();
            Arrays.sort(large);
            long[] counts = new long[COMMON + large.length];
            int size = 0;
            for (int count = 1; count < COMMON; count++) {
                if (common[count] != 0) {
                    counts[size++] = count;
                }
            }
            System.arraycopy(large, 0, counts, size, large.length);
            size += large.length;
            counts = Arrays.copyOf(counts, size);
            long[] patterns = new long[size];
            for (int i = 0; i < size; i++) {
                patterns[i] = counts[i] < COMMON ? common[(int) counts[i]] : rare.sum(counts[i]);
            }
            return new Frequencies(counts, patterns);
        }
    }
}
