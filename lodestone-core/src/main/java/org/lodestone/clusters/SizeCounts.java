package org.lodestone.clusters;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How many clusters have each size that occurs, by rising size. */
public final class SizeCounts implements Serializable {
    static final SizeCounts NONE = new SizeCounts(new int[0], new long[0]);

    /** Sizes below this are tallied, and the few above it sorted. */
    private static final int TALLIED = 1024;

    private final int[] sizes;
    private final long[] clusters;

    private SizeCounts(int[] sizes, long[] clusters) {
        this.sizes = sizes;
        this.clusters = clusters;
    }

    /** From the size of each cluster. */
    static SizeCounts of(int[] each) {
        int[] tally = new int[TALLIED];
        int[] large = tally(each, tally);
        Arrays.sort(large);
        int[] sizes = new int[TALLIED + large.length];
        long[] clusters = new long[sizes.length];
        int length = 0;
        for (int size = 1; size < TALLIED; size++) {
            sizes[length] = size;
            clusters[length] = tally[size];
            length += Integer.signum(tally[size]);
        }
        for (int size : large) {
            length += length > 0 && sizes[length - 1] == size ? 0 : 1;
            sizes[length - 1] = size;
            clusters[length - 1]++;
        }
        return new SizeCounts(Arrays.copyOf(sizes, length), Arrays.copyOf(clusters, length));
    }

    /** Returns the sizes that are too large to tally. */
    private static int[] tally(int[] each, int[] tally) {
        IntStream.Builder large = IntStream.builder();
        for (int size : each) {
            if (size < TALLIED) {
                tally[size]++;
            } else {
                large.add(size);
            }
        }
        return large.build().toArray();
    }

    SizeCounts plus(SizeCounts other) {
        int[] merged = new int[length() + other.length()];
        long[] sums = new long[merged.length];
        int length = 0;
        for (int i = 0, j = 0; i < length() || j < other.length(); length++) {
            long mine = i < length() ? sizes[i] : Long.MAX_VALUE;
            long theirs = j < other.length() ? other.sizes[j] : Long.MAX_VALUE;
            merged[length] = (int) Math.min(mine, theirs);
            sums[length] = (mine <= theirs ? clusters[i++] : 0) + (theirs <= mine ? other.clusters[j++] : 0);
        }
        return new SizeCounts(Arrays.copyOf(merged, length), Arrays.copyOf(sums, length));
    }

    /** The number of different sizes. */
    public int length() {
        return sizes.length;
    }

    public int size(int index) {
        return sizes[index];
    }

    public long clusters(int index) {
        return clusters[index];
    }

    public long total() {
        return Arrays.stream(clusters).sum();
    }

    /** 0 if there are no clusters. */
    public int largest() {
        return sizes.length == 0 ? 0 : sizes[sizes.length - 1];
    }
}
