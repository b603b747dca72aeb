package org.lodestone.patches.thermo;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.Frequencies;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Minimum;
import org.lodestone.study.Workers;

/**
 * The canonical ensemble of a shape's patterns (Stephens, Fig. 2), in which the images themselves are at T = 1.
 *
 * @param curve at T = 0.20, 0.22, … 3.00
 * @param peakBySample the mean peak of sixteenths, eighths, quarters and halves of the images, then that of all
 */
public record Heat(List<Point> curve, Estimate peakTemperature, Estimate peakHeat, List<Peak> peakBySample) {
    private static final int STEPS_PER_UNIT = 50;
    private static final int FIRST_STEP = 10;
    private static final int LAST_STEP = 150;

    /** The specific heat Var(E) / T² and the entropy in bits, both for one pixel. */
    public record Point(double temperature, Estimate heat, Estimate entropy) {}

    /** The peak of the specific heat for one pixel, in a sample of so many patches; NaN if there is none. */
    public record Peak(double samples, double temperature, double heat) {
        public static Peak of(Frequencies frequencies, int pixels) {
            Curve curve = Curve.of(Levels.of(frequencies).condensed());
            return new Peak((double) frequencies.samples(), curve.peakTemperature, curve.peakHeat / pixels);
        }

        private static Peak mean(List<Peak> peaks) {
            return new Peak(
                    peaks.stream().collect(Collectors.averagingDouble(Peak::samples)),
                    peaks.stream().collect(Collectors.averagingDouble(Peak::temperature)),
                    peaks.stream().collect(Collectors.averagingDouble(Peak::heat)));
        }
    }

    /** One sample's states at every temperature, and its peak, which is NaN if it is not inside their range. */
    private record Curve(List<Levels.State> states, double peakTemperature, double peakHeat) {
        static Curve of(Levels levels) {
            List<Levels.State> states = IntStream.rangeClosed(0, LAST_STEP - FIRST_STEP)
                    .mapToObj(step -> levels.at(temperature(step)))
                    .toList();
            int best = 0;
            for (int step = 1; step < states.size(); step++) {
                best = states.get(step).heat() > states.get(best).heat() ? step : best;
            }
            if (best == 0 || best == states.size() - 1) {
                return new Curve(states, Double.NaN, Double.NaN);
            }
            Minimum peak =
                    Minimum.search(t -> -levels.at(t).heat(), temperature(best - 1), temperature(best + 1), 2, 1e-6);
            return new Curve(states, peak.at(), -peak.value());
        }
    }

    public static Heat of(Census census, Workers workers) {
        int pixels = census.shape().pixels();
        Curve whole = Curve.of(Levels.of(census.whole()));
        List<Frequencies> parts = census.leftOut();
        List<Curve> leftOut = workers.map(
                parts.size(), part -> Curve.of(Levels.of(parts.get(part)).condensed()));
        List<Point> curve = IntStream.range(0, whole.states.size())
                .mapToObj(step -> new Point(
                        temperature(step),
                        Estimate.jackknife(
                                        whole, leftOut, c -> c.states.get(step).heat() / pixels)
                                .within(0, Double.POSITIVE_INFINITY),
                        Estimate.jackknife(
                                        whole, leftOut, c -> c.states.get(step).entropy() / pixels)
                                .within(0, 1)))
                .toList();
        List<Peak> bySample = Stream.concat(
                        census.subsamples().stream()
                                .map(cut -> Peak.mean(workers.map(cut.size(), i -> Peak.of(cut.get(i), pixels)))),
                        Stream.of(new Peak(
                                (double) census.whole().samples(), whole.peakTemperature, whole.peakHeat / pixels)))
                .toList();
        if (Double.isNaN(whole.peakHeat)) {
            Estimate none = Estimate.withheld("the specific heat has no peak between T = 0.2 and 3");
            return new Heat(curve, none, none, bySample);
        }
        return new Heat(
                curve,
                Estimate.jackknife(whole, leftOut, Curve::peakTemperature).within(0, Double.POSITIVE_INFINITY),
                Estimate.jackknife(whole, leftOut, c -> c.peakHeat / pixels).within(0, Double.POSITIVE_INFINITY),
                bySample);
    }

    private static double temperature(int step) {
        return (double) (FIRST_STEP + step) / STEPS_PER_UNIT;
    }
}
