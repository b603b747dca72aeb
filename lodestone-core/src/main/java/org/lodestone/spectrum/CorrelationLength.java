package org.lodestone.spectrum;

import java.util.Arrays;
import java.util.List;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Line;

/** Fits C ∝ r^−a·exp(−r/ξ), and says whether the data shows a finite ξ. */
final class CorrelationLength {
    /** Weaker correlations are left out of the fit: their logarithms are mostly noise. */
    private static final double FLOOR = 0.01;

    /** Taking off each image's mean cuts off even a pure power law, at distances beyond about this share of a side. */
    private static final double LONGEST_SHARE = 1.0 / 16;

    private static final int LEAST_LAGS = 3;

    private CorrelationLength() {}

    /** From a layer's correlations at the lags, in the whole ensemble and with each group left out. */
    static Estimate fit(List<Correlation.Lag> lags, double[] whole, List<double[]> leftOut, int shortestSide) {
        if (lags.isEmpty()) {
            return Estimate.withheld("the layer is constant");
        }
        double[] distances = lags.stream()
                .takeWhile(lag ->
                        lag.correlation().value() > FLOOR && !(lag.correlation().low() <= 0))
                .mapToDouble(Correlation.Lag::distance)
                .toArray();
        if (distances.length < LEAST_LAGS) {
            return Estimate.withheld(
                    distances.length == lags.size()
                            ? "the images are too small"
                            : "too short to fit: no correlation is left at distance "
                                    + lags.get(distances.length).distance());
        }
        Estimate rate = Estimate.jackknife(whole, leftOut, correlations -> decayRate(distances, correlations));
        double least = rate.hasInterval() ? rate.low() : rate.value();
        if (!(least * shortestSide * LONGEST_SHARE > 1)) {
            return Estimate.withheld("no cut-off is seen within a sixteenth of the shortest side");
        }
        return new Estimate(1 / rate.value(), 1 / rate.high(), 1 / rate.low(), "");
    }

    /** Where the straight lines through C(0) = 1 and the lags cross 1/e; NaN if they do not. */
    static double decay(int[] distances, double[] correlations) {
        double level = Math.exp(-1);
        double distance = 0;
        double before = 1;
        for (int lag = 0; lag < distances.length; lag++) {
            if (correlations[lag] <= level) {
                return distance + (distances[lag] - distance) * (before - level) / (before - correlations[lag]);
            }
            distance = distances[lag];
            before = correlations[lag];
        }
        return Double.NaN;
    }

    /** 1/ξ by least squares: the slope of ln C on r, once what ln r explains is taken from both. */
    private static double decayRate(double[] distances, double[] correlations) {
        double[] logR = Arrays.stream(distances).map(Math::log).toArray();
        double[] logC =
                Arrays.stream(correlations, 0, distances.length).map(Math::log).toArray();
        return -Line.fit(residuals(logR, distances), residuals(logR, logC)).slope();
    }

    private static double[] residuals(double[] x, double[] y) {
        Line line = Line.fit(x, y);
        double[] residuals = new double[y.length];
        Arrays.setAll(residuals, i -> y[i] - line.at(x[i]));
        return residuals;
    }
}
