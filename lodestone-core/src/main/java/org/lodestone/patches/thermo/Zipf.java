package org.lodestone.patches.thermo;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.Frequencies;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Line;

/**
 * Entropy against energy (Stephens, Fig. 3), which is the rank–frequency plot on its side: a pattern's energy is
 * E = ln(largest count / count), and S(E) = ln(its rank). A straight line of slope 1/α is Zipf's law P ∝ rank^−α.
 *
 * @param curve the most probable patterns one by one, then enough of the rest to draw it
 * @param slope dS/dE, by least squares through evenly spaced energies, over the patterns seen ten times or more
 */
public record Zipf(List<Step> curve, Estimate slope, Estimate alpha) {
    /** The counts of rarer patterns say little about their energies. */
    public static final int LEAST_COUNT = 10;

    private static final int POINTS = 200;
    private static final int LEAST_LEVELS = 3;
    private static final double RESOLUTION = 0.1;

    /** The patterns of one count. Their rank is the number of patterns seen at least as often. */
    public record Step(long count, long rank, double energy) {
        /** In nats. */
        public double entropy() {
            return Math.log((double) rank);
        }
    }

    static Zipf of(Census census) {
        List<Step> curve = curve(census.whole());
        Estimate slope = Estimate.jackknife(census.whole(), census.leftOut(), Zipf::slope);
        if (slope.isWithheld()) {
            Estimate none = Estimate.withheld("fewer than three energies have patterns seen ten times or more");
            return new Zipf(curve, none, none);
        }
        slope = slope.within(0, Double.POSITIVE_INFINITY);
        return new Zipf(curve, slope, new Estimate(1 / slope.value(), 1 / slope.high(), 1 / slope.low(), ""));
    }

    private static List<Step> curve(Frequencies frequencies) {
        List<Step> steps = new ArrayList<>();
        long rank = 0;
        for (int level = frequencies.size() - 1; level >= 0; level--) {
            rank += frequencies.patterns(level);
            Step step = new Step(frequencies.count(level), rank, energy(frequencies, level));
            if (steps.isEmpty()
                    || step.count <= LEAST_COUNT
                    || level == 0
                    || step.energy - steps.getLast().energy > RESOLUTION
                    || rank > steps.getLast().rank * (1 + RESOLUTION)) {
                steps.add(step);
            }
        }
        return List.copyOf(steps);
    }

    /** The slope of one sample; NaN where it would be withheld. */
    public static double slope(Frequencies frequencies) {
        int last = 0;
        while (last < frequencies.size() && frequencies.count(last) < LEAST_COUNT) {
            last++;
        }
        if (frequencies.size() - last < LEAST_LEVELS) {
            return Double.NaN;
        }
        double[] energies = new double[POINTS];
        double[] entropies = new double[POINTS];
        long rank = 0;
        for (int point = 0, level = frequencies.size() - 1; point < POINTS; point++) {
            energies[point] = energy(frequencies, last) * (point / (POINTS - 1.0));
            while (level >= last && energy(frequencies, level) <= energies[point]) {
                rank += frequencies.patterns(level--);
            }
            entropies[point] = Math.log((double) rank);
        }
        return Line.fit(energies, entropies).slope();
    }

    private static double energy(Frequencies frequencies, int level) {
        return Math.log((double) frequencies.count(frequencies.size() - 1) / frequencies.count(level));
    }
}
