package org.lodestone.clusters;

import org.lodestone.image.BitPlane;

/**
 * Labels the 4-connected clusters of ones in binary images, with open boundaries. Clusters are numbered from 0 in the
 * reading order of their first pixels. An instance keeps its memory from one plane to the next; use it from one thread.
 *
 * <pre>{@code
 * Labeller labeller = new Labeller();
 * int clusters = labeller.label(image.layer(6));
 * int[] sizes = labeller.sizes();
 * }</pre>
 */
public final class Labeller {
    /** Hears of horizontal runs of ones. */
    @FunctionalInterface
    public interface RunVisitor {
        /** The pixels of row y from x = {@code from} up to, but without, {@code to}. */
        void visit(int cluster, int y, int from, int to);
    }

    private final RunForest forest = new RunForest();
    private long[] ones = {};
    private long[] starts = {};
    private long[] up = {};
    private int stride;
    private int clusters;

    /** Labels a plane, which the other methods then describe, and returns the number of its clusters. */
    public int label(BitPlane plane) {
        ones = plane.words();
        stride = plane.stride();
        if (starts.length != ones.length) {
            starts = new long[ones.length];
            up = new long[ones.length];
        }
        for (int row = 0; row < ones.length; row += stride) {
            findBonds(row);
        }
        forest.connect(starts, up, stride);
        clusters = number(forest.parents(), forest.runs());
        return clusters;
    }

    private void findBonds(int row) {
        long carry = 0;
        for (int word = row; word < row + stride; word++) {
            starts[word] = ones[word] & ~(ones[word] << 1 | carry);
            up[word] = row == 0 ? 0 : ones[word] & ones[word - stride];
            carry = ones[word] >>> 63;
        }
    }

    /** Replaces each run's parent by its cluster. A root takes the next number by reading it from its own place. */
    private static int number(int[] parents, int runs) {
        int next = 0;
        for (int run = 1; run <= runs; run++) {
            int parent = parents[run];
            parents[run] = next;
            parents[run] = parents[parent];
            next += (run - parent - 1) >>> 31;
        }
        return next;
    }

    /** The cluster of a pixel that is 1. */
    public int clusterAt(int x, int y) {
        return forest.parents()[forest.runAt(x, y)];
    }

    /** The number of pixels in each cluster. */
    public int[] sizes() {
        int[] labels = forest.parents();
        int[] sizes = new int[clusters];
        if (clusters == 0) {
            return sizes;
        }
        // With the zeros squeezed out, a run's length is the distance to the next start. Run 0 has none.
        int run = 0;
        int previous = 0;
        int seen = 0;
        for (int word = 0; word < ones.length; word++) {
            for (long bits = Long.compress(starts[word], ones[word]); bits != 0; bits &= bits - 1) {
                int start = seen + Long.numberOfTrailingZeros(bits);
                sizes[labels[run++]] += start - previous;
                previous = start;
            }
            seen += Long.bitCount(ones[word]);
        }
        sizes[labels[run]] += seen - previous;
        return sizes;
    }

    /** Visits every run in reading order, from which bounding boxes and moments follow. */
    public void forEachRun(RunVisitor visitor) {
        for (int y = 0; y * stride < ones.length; y++) {
            visitRow(y, visitor);
        }
    }

    private void visitRow(int y, RunVisitor visitor) {
        int[] labels = forest.parents();
        int row = y * stride;
        int run = forest.runsBefore(row);
        int startWord = -1;
        long pending = 0;
        for (int word = 0; word < stride; word++) {
            long next = word + 1 < stride ? ones[row + word + 1] << 63 : 0;
            for (long ends = ones[row + word] & ~(ones[row + word] >>> 1 | next); ends != 0; ends &= ends - 1) {
                while (pending == 0) {
                    pending = starts[row + ++startWord];
                }
                visitor.visit(
                        labels[++run],
                        y,
                        startWord * Long.SIZE + Long.numberOfTrailingZeros(pending),
                        word * Long.SIZE + Long.numberOfTrailingZeros(ends) + 1);
                pending &= pending - 1;
            }
        }
    }
}
