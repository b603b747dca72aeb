package org.lodestone.stats;

import java.util.Arrays;

/** The straight line y = intercept + slope · x. */
public record Line(double intercept, double slope) {
    /** The least-squares line; NaN unless there are two distinct x. */
    public static Line fit(double[] x, double[] y) {
        double meanX = Arrays.stream(x).sum() / x.length;
        double meanY = Arrays.stream(y).sum() / y.length;
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < x.length; i++) {
            covariance += (x[i] - meanX) * (y[i] - meanY);
            variance += (x[i] - meanX) * (x[i] - meanX);
        }
        double slope = covariance / variance;
        return new Line(meanY - slope * meanX, slope);
    }

    public double at(double x) {
        return intercept + slope * x;
    }
}
