package org.lodestone.stats;

import java.io.Serializable;

/** The straight line y = intercept + slope · x. */
public record Line(double intercept, double slope) implements Serializable {
    /** The least-squares line; NaN unless there are two distinct x. */
    public static Line fit(double[] x, double[] y) {
        double meanX = mean(x);
        double meanY = mean(y);
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < x.length; i++) {
            covariance += (x[i] - meanX) * (y[i] - meanY);
            variance += (x[i] - meanX) * (x[i] - meanX);
        }
        double slope = covariance / variance;
        return new Line(meanY - slope * meanX, slope);
    }

    static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    public double at(double x) {
        return intercept + slope * x;
    }
}
