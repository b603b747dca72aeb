package org.lodestone.patches.thermo;

import org.lodestone.stats.Estimate;

/** Intervals for quantities that a finite sample biases, as it does entropies and divergences. */
final class Jackknife {
    private Jackknife() {}

    /**
     * The jackknife interval, stretched to one side by the jackknife's estimate of the bias. The value is not moved.
     *
     * @param kept the share of the patches that remain when each group is left out
     */
    static Estimate allowingForBias(double value, double[] leftOut, double[] kept) {
        Estimate plain = Estimate.jackknife(value, leftOut);
        double bias = 0;
        for (int group = 0; group < leftOut.length; group++) {
            bias += kept[group] * (leftOut[group] - value);
        }
        return new Estimate(value, plain.low() - Math.max(0, bias), plain.high() - Math.min(0, bias), "");
    }
}
