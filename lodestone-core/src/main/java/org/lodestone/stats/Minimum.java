package org.lodestone.stats;

import java.util.function.DoubleUnaryOperator;

/** Where a function of one variable is least, and its value there. */
public record Minimum(double at, double value) {
    private static final double GOLDEN = (3 - Math.sqrt(5)) / 2;

    /**
     * Scans the range in even steps, so that a local dip does not hold the search, then narrows on the best step by
     * golden sections until the place is known to within the tolerance.
     */
    public static Minimum search(DoubleUnaryOperator f, double from, double to, int steps, double tolerance) {
        double step = (to - from) / steps;
        Minimum best = new Minimum(from, f.applyAsDouble(from));
        for (int i = 1; i <= steps; i++) {
            double x = i == steps ? to : from + i * step;
            double value = f.applyAsDouble(x);
            if (value < best.value) {
                best = new Minimum(x, value);
            }
        }
        double low = Math.max(from, best.at - step);
        double high = Math.min(to, best.at + step);
        while (high - low > tolerance) {
            boolean right = high - best.at > best.at - low;
            double x = best.at + GOLDEN * ((right ? high : low) - best.at);
            double value = f.applyAsDouble(x);
            if (value < best.value) {
                low = right ? best.at : low;
                high = right ? high : best.at;
                best = new Minimum(x, value);
            } else {
                low = right ? low : x;
                high = right ? x : high;
            }
        }
        return best;
    }
}
