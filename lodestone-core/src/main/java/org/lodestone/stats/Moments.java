package org.lodestone.stats;

import java.io.Serializable;

/** The running mean and spread of a quantity, in a form that merges without cancellation (Chan, Golub and LeVeque). */
public final class Moments implements Serializable {
    private long count;
    private double mean;
    private double squares;

    public void add(double value) {
        add(1, value, 0);
    }

    public void add(Moments other) {
        if (other.count > 0) {
            add(other.count, other.mean, other.squares);
        }
    }

    private void add(long otherCount, double otherMean, double otherSquares) {
        double gap = otherMean - mean;
        double share = (double) otherCount / (count + otherCount);
        squares += otherSquares + gap * gap * count * share;
        mean += gap * share;
        count += otherCount;
    }

    public long count() {
        return count;
    }

    /** NaN if there are no values. */
    public double mean() {
        return count == 0 ? Double.NaN : mean;
    }

    /** The standard deviation, dividing by n − 1; NaN for fewer than two values. */
    public double sd() {
        return count < 2 ? Double.NaN : Math.sqrt(squares / (count - 1));
    }
}
