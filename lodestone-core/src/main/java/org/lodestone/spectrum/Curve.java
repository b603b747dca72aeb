package org.lodestone.spectrum;

import java.util.Arrays;
import org.lodestone.stats.Line;

/** One signal's ln P against ln k, in the whole ensemble or in a resample of it. */
final class Curve {
    private final double[] logK;
    private final double[] logPower;

    Curve(RingSums sums, int signal, int[] rings) {
        logK = new double[rings.length];
        logPower = new double[rings.length];
        for (int bin = 0; bin < rings.length; bin++) {
            logK[bin] = Math.log(sums.k[rings[bin]] / sums.modes[rings[bin]]);
            logPower[bin] = Math.log(sums.power[signal][rings[bin]] / sums.modes[rings[bin]]);
        }
    }

    double logPower(int bin) {
        return logPower[bin];
    }

    /** The line through the bins from {@code from} up to {@code to}; NaN if one of them has no power. */
    Line fit(int from, int to) {
        return Line.fit(Arrays.copyOfRange(logK, from, to), Arrays.copyOfRange(logPower, from, to));
    }
}
