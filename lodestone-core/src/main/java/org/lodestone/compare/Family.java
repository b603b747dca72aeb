package org.lodestone.compare;

import org.apache.commons.statistics.distribution.TDistribution;
import org.lodestone.stats.Estimate;

/**
 * Comparisons that are made together. Each gets an equal share of the error rate (Bonferroni), so where nothing differs,
 * the chance that any interval leaves out 0 is at most {@link #ERROR_RATE}.
 */
public record Family(long comparisons) {
    public static final double ERROR_RATE = 0.05;

    /** The family that results when each comparison is itself so many. */
    public Family times(long parts) {
        return new Family(comparisons * parts);
    }

    /** How many standard errors, estimated from so many groups of images, an interval reaches. NaN for one group. */
    public double reach(int groups) {
        return groups < 2
                ? Double.NaN
                : TDistribution.of(groups - 1).inverseSurvivalProbability(ERROR_RATE / 2 / Math.max(1, comparisons));
    }

    /**
     * b − a, from the 95 % intervals of two independent ensembles. Each arm is stretched to the family's level, and
     * they add in quadrature, which allows for unequal spreads and for lopsided intervals.
     *
     * @param groupsA at most as many groups as the interval of {@code a} came from: fewer only widen the result
     */
    public Estimate difference(Estimate a, int groupsA, Estimate b, int groupsB) {
        double stretchA = reach(groupsA) / new Family(1).reach(groupsA);
        double stretchB = reach(groupsB) / new Family(1).reach(groupsB);
        double difference = b.value() - a.value();
        return new Estimate(
                difference,
                difference - Math.hypot(stretchB * (b.value() - b.low()), stretchA * (a.high() - a.value())),
                difference + Math.hypot(stretchB * (b.high() - b.value()), stretchA * (a.value() - a.low())),
                "");
    }

    /** Whether the interval of a difference leaves out 0. */
    public static boolean differs(Estimate difference) {
        return difference.low() > 0 || difference.high() < 0;
    }
}
