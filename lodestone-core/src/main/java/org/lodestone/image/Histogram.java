package org.lodestone.image;

import java.io.Serializable;
import java.util.Arrays;

/** The intensities that occur in an image or an ensemble, in rising order, and how many pixels have each. */
public final class Histogram implements Serializable {
    private final int[] levels;
    private final long[] counts;
    private final long total;

    Histogram(int[] levels, long[] counts) {
        this.levels = levels;
        this.counts = counts;
        this.total = Arrays.stream(counts).sum();
    }

    /** From the number of pixels at every level from 0 up. */
    public static Histogram of(long[] countByLevel) {
        int distinct = 0;
        for (long count : countByLevel) {
            distinct += count == 0 ? 0 : 1;
        }
        int[] levels = new int[distinct];
        long[] counts = new long[distinct];
        for (int level = 0, next = 0; next < distinct; level++) {
            if (countByLevel[level] != 0) {
                levels[next] = level;
                counts[next++] = countByLevel[level];
            }
        }
        return new Histogram(levels, counts);
    }

    /** The number of levels that occur. */
    public int distinct() {
        return levels.length;
    }

    public int level(int index) {
        return levels[index];
    }

    public long count(int index) {
        return counts[index];
    }

    public long total() {
        return total;
    }

    public int min() {
        return levels[0];
    }

    public int max() {
        return levels[levels.length - 1];
    }

    public double mean() {
        double sum = 0;
        for (int i = 0; i < levels.length; i++) {
            sum += (double) levels[i] * counts[i];
        }
        return sum / total;
    }

    /** The lowest level that at least the given share of the pixels do not exceed. */
    public int quantile(double share) {
        int index = 0;
        for (long below = counts[0]; below < share * total; below += counts[index]) {
            index++;
        }
        return levels[index];
    }

    public int median() {
        return quantile(0.5);
    }

    /** The share of the pixels that exceed a level. */
    public double shareAbove(int level) {
        long above = 0;
        for (int i = levels.length - 1; i >= 0 && levels[i] > level; i--) {
            above += counts[i];
        }
        return (double) above / total;
    }

    /** Stephens' threshold: the level that brings the share of pixels above it nearest ½, the lowest on a tie. */
    public int threshold() {
        int best = 0;
        long imbalance = total;
        long below = 0;
        for (int i = 0; i < levels.length; i++) {
            below += counts[i];
            if (Math.abs(2 * below - total) < imbalance) {
                imbalance = Math.abs(2 * below - total);
                best = levels[i];
            }
        }
        return best;
    }
}
