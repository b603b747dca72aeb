package org.lodestone.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.stats.Estimate;

class ComparisonTest {
    private static final Shape PAIR = new Shape(1, 2);

    private static PatternCounts counts(long[]... groups) {
        return new PatternCounts(PAIR, List.of(groups));
    }

    /** Sixteen groups, each of whose four probabilities varies around its weight as one image's would. */
    private static PatternCounts noisy(SplittableRandom random, double spread, double... weights) {
        return new PatternCounts(
                PAIR,
                IntStream.range(0, 16)
                        .mapToObj(_ -> Arrays.stream(weights)
                                .mapToLong(weight -> Math.round(1e5 * weight * (1 + spread * random.nextDouble(-1, 1))))
                                .toArray())
                        .toList());
    }

    private static Estimate mean(SplittableRandom random, int count, double sd) {
        double[] values = DoubleStream.generate(() -> random.nextGaussian(0, sd))
                .limit(count)
                .toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
        return Estimate.withError(mean, Math.sqrt(squares / (count - 1) / count), count);
    }

    private static Estimate difference(String name, Comparison.Measured a, Comparison.Measured b) {
        return Comparison.of(List.of(a, b)).pairs().getFirst().differences().stream()
                .filter(number -> number.name().equals(name))
                .findFirst()
                .orElseThrow()
                .difference();
    }

    private static Comparison.Measured measured(int critical, int depth, long pixels, double value) {
        Estimate sharp = new Estimate(value, value - 0.01, value + 0.01, "");
        return new Comparison.Measured(
                Map.of(
                        "critical_layer",
                        Estimate.of(critical),
                        "beta",
                        sharp,
                        "median_layer",
                        sharp,
                        "eta_image",
                        sharp,
                        "zipf_alpha_4x4",
                        sharp),
                List.of(),
                20,
                depth,
                pixels);
    }

    @Test
    void reachIsStudentsPointFromTables() {
        assertThat(new Family(1).reach(11)).isCloseTo(2.228, within(1e-3));
        assertThat(new Family(5).reach(11)).isCloseTo(3.169, within(1e-3));
    }

    @Test
    void armsOfADifferenceAreWorkedByHand() {
        Estimate difference = new Family(1).difference(new Estimate(1, -2, 6, ""), 9, new Estimate(11, -1, 15, ""), 9);
        assertThat(difference).isEqualTo(new Estimate(10, 10 - 13, 10 + 5, ""));
    }

    /** The bounds fail by chance less than once in 1,000: 130 is 3.1 standard deviations above a rate of 5 %. */
    @Test
    void familiesOfUnequalSamplesKeepTheirErrorRate() {
        SplittableRandom random = new SplittableRandom(1);
        Family family = new Family(5);
        long alarms = IntStream.range(0, 2000)
                .filter(_ -> IntStream.range(0, 5)
                        .anyMatch(_ ->
                                Family.differs(family.difference(mean(random, 4, 10), 4, mean(random, 16, 1), 16))))
                .count();
        assertThat(alarms).isBetween(50L, 130L);
    }

    @Test
    void divergenceIsWorkedByHand() {
        PatternCounts low = counts(new long[] {5, 5, 0, 0});
        assertThat(new PatternContrast(low, counts(new long[] {0, 7, 7, 0}))
                        .divergence(new Family(1))
                        .value())
                .isCloseTo(0.5, within(1e-12));
        assertThat(new PatternContrast(low, counts(new long[] {0, 0, 1, 9}))
                        .divergence(new Family(1))
                        .value())
                .isCloseTo(1, within(1e-12));
        assertThat(new PatternContrast(low, low).divergence(new Family(1))).isEqualTo(Estimate.of(0));
    }

    /** The ratio's standard error is 3 %, so 12 % fails by chance less than once in 1,000. */
    @Test
    void noiseIsTheMeanDivergenceBetweenSamplesOfOneSource() {
        SplittableRandom random = new SplittableRandom(2);
        List<PatternContrast> trials = Stream.generate(
                        () -> new PatternContrast(noisy(random, 0.6, 4, 1, 1, 4), noisy(random, 0.2, 4, 1, 1, 4)))
                .limit(2000)
                .toList();
        List<Estimate> divergences =
                trials.stream().map(trial -> trial.divergence(new Family(1))).toList();
        assertThat(divergences.stream().mapToDouble(Estimate::value).sum()
                        / trials.stream().mapToDouble(PatternContrast::noise).sum())
                .isCloseTo(1, within(0.12));
        assertThat(divergences.stream().filter(Family::differs).count()).isLessThan(130);
    }

    /** Sixteen groups of so many patches, in which pattern k has a probability that goes as k to the power given. */
    private static PatternCounts sparse(SplittableRandom random, int patches, double power) {
        return new PatternCounts(
                new Shape(2, 5),
                Stream.generate(() -> {
                            long[] counts = new long[1024];
                            random.doubles(patches).forEach(u -> counts[(int) (1024 * Math.pow(u, 1 / (1 + power)))]++);
                            return counts;
                        })
                        .limit(16)
                        .toList());
    }

    /** At 5 %, more than 12 alarms in 100 has a chance of 0.15 %. */
    @Test
    void rarePatternsNeitherRaiseAlarmsNorHideADifference() {
        SplittableRandom random = new SplittableRandom(4);
        assertThat(IntStream.range(0, 100)
                        .filter(_ -> Family.differs(
                                new PatternContrast(sparse(random, 100, -0.7), sparse(random, 3000, -0.7))
                                        .divergence(new Family(1))))
                        .count())
                .isLessThanOrEqualTo(12);
        assertThat(Family.differs(new PatternContrast(sparse(random, 500, -0.7), sparse(random, 500, 0))
                        .divergence(new Family(20))))
                .isTrue();
    }

    /** At their stated rates of 1.25 % and 5 %, either bound fails by chance less than once in 1,000. */
    @Test
    void plantedPatternsLeadAndIntervalsCoverTheTruth() {
        SplittableRandom random = new SplittableRandom(3);
        double truth = (0.1 * Math.log(2 / 3.0) + 0.2 * Math.log(4 / 3.0)) / Math.log(2);
        int ratioMisses = 0;
        int divergenceMisses = 0;
        for (int trial = 0; trial < 400; trial++) {
            PatternContrast contrast =
                    new PatternContrast(noisy(random, 0.1, 4, 1, 2, 3), noisy(random, 0.1, 4, 2, 1, 3));
            PatternContrast.Pattern over =
                    contrast.extremes(true, 2, new Family(1)).getFirst();
            PatternContrast.Pattern under =
                    contrast.extremes(false, 2, new Family(1)).getFirst();
            Estimate divergence = contrast.divergence(new Family(1));
            assertThat(List.of(over.code(), under.code())).containsExactly(1, 2);
            assertThat(List.of(over.log2Ratio(), under.log2Ratio(), divergence)).allMatch(Family::differs);
            ratioMisses += over.log2Ratio().low() > 1 || over.log2Ratio().high() < 1 ? 1 : 0;
            divergenceMisses += divergence.low() > truth || divergence.high() < truth ? 1 : 0;
        }
        assertThat(ratioMisses).isLessThanOrEqualTo(13);
        assertThat(divergenceMisses).isLessThanOrEqualTo(35);
    }

    @Test
    void differencesWithAnotherCauseGetNoVerdict() {
        Comparison.Measured a = measured(6, 15, 1000, 1);
        assertThat(Family.differs(difference("beta", a, measured(6, 15, 1000, 2))))
                .isTrue();
        assertThat(Family.differs(difference("zipf_alpha_4x4", a, measured(6, 15, 1100, 2))))
                .isTrue();
        assertThat(difference("beta", a, measured(5, 15, 1000, 2)))
                .isEqualTo(Estimate.of(1).noting("the critical layers differ"));
        assertThat(difference("zipf_alpha_4x4", a, measured(6, 15, 4000, 2)).hasInterval())
                .isFalse();
        assertThat(difference("median_layer", a, measured(6, 8, 1000, 2)))
                .isEqualTo(Estimate.withheld("the depths differ"));
        assertThat(Family.differs(difference("eta_image", a, measured(2, 8, 4000, 2))))
                .isTrue();
    }
}
