package org.lodestone.report.figure;

import org.lodestone.stats.Estimate;

/** A point of a series, with the ends of its error bar, which are NaN if it has none. */
public record Point(double x, double y, double low, double high) {
    public static Point of(double x, double y) {
        return new Point(x, y, Double.NaN, Double.NaN);
    }

    public static Point of(double x, Estimate y) {
        return new Point(x, y.value(), y.low(), y.high());
    }

    public boolean hasInterval() {
        return Double.isFinite(low) && Double.isFinite(high);
    }
}
