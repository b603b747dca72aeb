package org.lodestone.clusters;

/**
 * Connected components of a grid, found on horizontal runs of sites instead of on single sites. Runs are numbered from 1
 * in reading order, and each points to an earlier run of its component, or to itself if it is the first. Number 0 is no
 * run, and is free to be joined to. One instance serves many grids, from one thread.
 */
public final class RunForest {
    private long[] starts = {};
    private int stride;
    private int[] before = {};
    private int[] parents = {};

    private int runs;

    /**
     * Finds the components of a grid whose rows are packed as those of a {@link org.lodestone.image.BitPlane}.
     *
     * @param starts a bit for the first site of each run; it is kept until the next call
     * @param up a bit for each site that is joined to the one above it; the first row is ignored
     */
    public void connect(long[] starts, long[] up, int stride) {
        this.starts = starts;
        this.stride = stride;
        if (before.length != starts.length + 1) {
            before = new int[starts.length + 1];
        }

        runs = countRuns(starts, before);
        if (parents.length <= runs) {
            parents = new int[runs + runs / 8 + 1];
        }
        separate(parents, runs);
        for (int row = stride; row < starts.length; row += stride) {
            hang(up, row);
        }
    }

    private static int countRuns(long[] starts, int[] before) {
        int count = 0;
        for (int word = 0; word < starts.length; word++) {
            count += Long.bitCount(starts[word]);
            before[word + 1] = count;
        }
        return count;
    }

    private static void separate(int[] parents, int runs) {
        for (int run = 0; run <= runs; run++) {
            parents[run] = run;
        }
    }

    /** Hangs each run of a row under the first run that it touches above, which needs no search, and joins it to the others. */
    private void hang(long[] up, int row) {
        int[] parents = this.parents;
        for (int word = row; word < row + stride; word++) {
            long here = starts[word];
            long above = starts[word - stride];
            int base = before[word];
            int baseAbove = before[word - stride];
            long first = firstOfEach(up[word], here);
            for (long bits = first; bits != 0; bits &= bits - 1) {
                long upTo = bits ^ (bits - 1);
                parents[base + Long.bitCount(here & upTo)] = parents[parents[baseAbove + Long.bitCount(above & upTo)]];
            }
            // Until a run starts in either row, further bonds join the same two runs again.
            for (long bits = firstOfEach(up[word], here | above | 1) & ~first; bits != 0; bits &= bits - 1) {
                long upTo = bits ^ (bits - 1);
                join(base + Long.bitCount(here & upTo), baseAbove + Long.bitCount(above & upTo));
            }
        }
    }

    /** The lowest of the bits in each stretch from one start to the next. A stop at its end halts the borrow. */
    private static long firstOfEach(long bits, long starts) {
        return bits & ~((bits | starts >>> 1 | Long.MIN_VALUE) - starts);
    }

    /** Merges the components of two runs. */
    public void join(int run, int other) {
        int[] parents = this.parents;
        // Nearly every root is within two steps, so taking them without asking spares a mispredicted branch.
        int a = parents[parents[run]];
        int b = parents[parents[other]];
        while (((parents[a] ^ a) | (parents[b] ^ b)) != 0) {
            a = parents[a] = parents[parents[a]];
            b = parents[b] = parents[parents[b]];
        }
        int root = Math.min(a, b);
        parents[a] = root;
        parents[b] = root;
    }

    /** The first run of a run's component. */
    public int root(int run) {
        int root = run;
        while (parents[root] != root) {
            root = parents[root];
        }
        return root;
    }

    public int runs() {
        return runs;
    }

    /** How many runs start before a word of the grid. */
    public int runsBefore(int word) {
        return before[word];
    }

    /** The last run that starts at or before a site. */
    public int runAt(int x, int y) {
        int word = y * stride + (x >> 6);
        return before[word] + Long.bitCount(starts[word] << ~x);
    }

    /** The parent of each run, itself or an earlier one. The caller may overwrite it once all joins are made. */
    public int[] parents() {
        return parents;
    }
}
