package org.lodestone.patches.thermo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import org.lodestone.patches.count.Frequencies;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.study.Workers;

class ThermodynamicsTest {
    @Test
    void whatIsUnseenIsWhatOnlyOneGroupHas() {
        Shape shape = new Shape(1, 2);
        PatternCounts two = new PatternCounts(shape, List.of(new long[] {5, 0, 1, 0}, new long[] {1, 3, 0, 0}));
        assertThat(Sampling.of(two)).isEqualTo(new Sampling(0.4, 0.1)).isEqualTo(Sampling.of(two.census()));
        PatternCounts one = new PatternCounts(shape, List.of(new long[4], new long[] {1, 3, 0, 0}));
        assertThat(Sampling.of(one)).isEqualTo(new Sampling(0.25, 0.25)).isEqualTo(Sampling.of(one.census()));
    }

    private static final Shape SHAPE = new Shape(3, 4);
    private static final double LN2 = Math.log(2);

    private static PatternCounts counts(IntToLongFunction count) {
        long[] table = new long[1 << SHAPE.pixels()];
        Arrays.setAll(table, count);
        return new PatternCounts(SHAPE, List.of(table));
    }

    private static Thermodynamics of(PatternCounts counts) {
        return Thermodynamics.of(counts.census(), Workers.of(1));
    }

    /** Exactly the counts of independent pixels that are white a quarter of the time. */
    private static PatternCounts independent() {
        return counts(code -> Math.powExact(3L, SHAPE.pixels() - Integer.bitCount(code)));
    }

    @Test
    void independentPixelsAreTwoLevelSystems() {
        Thermodynamics result = of(independent());

        assertThat(result.entropy().plugIn().value()).isCloseTo(12 * binaryEntropy(0.25), within(1e-10));
        for (Heat.Point point : result.heat().curve()) {
            double gap = Math.log(3) / point.temperature();
            double p = 1 / (1 + Math.exp(gap));
            assertThat(point.heat().value()).isCloseTo(gap * gap * p * (1 - p), within(1e-10));
            assertThat(point.entropy().value()).isCloseTo(binaryEntropy(p), within(1e-10));
        }
        // Schottky's peak.
        assertThat(result.heat().peakTemperature().value()).isCloseTo(0.416_778 * Math.log(3), within(1e-5));
        assertThat(result.heat().peakHeat().value()).isCloseTo(0.439_229, within(1e-6));
    }

    private static double binaryEntropy(double p) {
        return -(p * Math.log(p) + (1 - p) * Math.log(1 - p)) / LN2;
    }

    @Test
    void heatIsTemperatureTimesTheSlopeOfEntropy() {
        SplittableRandom random = new SplittableRandom(1);
        Levels levels = Levels.of(Frequencies.of(
                random.doubles(3000).mapToLong(u -> (long) Math.pow(u, -1.5)).toArray()));

        for (double t = 0.2; t <= 3; t += 0.1) {
            double slope = (levels.at(t + 1e-5).entropy() - levels.at(t - 1e-5).entropy()) * LN2 / 2e-5;
            assertThat(levels.at(t).heat()).isCloseTo(t * slope, within(1e-6));
            assertThat(levels.condensed().at(t).heat()).isCloseTo(t * slope, within(1e-3));
        }
    }

    @Test
    void aPlantedZipfLawIsFound() {
        for (double alpha : new double[] {0.8, 1, 1.5}) {
            Zipf zipf = of(counts(code -> Math.round(1e9 * Math.pow(code + 1, -alpha))))
                    .zipf();

            // Ranks are whole numbers, so the first few make steps below the line.
            assertThat(zipf.alpha().value() / alpha).isCloseTo(1, within(0.04));
            assertThat(zipf.slope().value() * zipf.alpha().value()).isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void nsbAgreesWithTheNddPackage() {
        Frequencies counts = Frequencies.of(4, 12, 4, 5, 3, 1, 5, 1, 2, 2, 2, 2, 11, 3, 4, 12, 12, 1, 2);

        assertThat(Nsb.entropy(Levels.of(counts), 100) * LN2).isCloseTo(2.80609, within(2e-4));
    }

    /** About 120 coincidences fix the entropy to 0.13 bits, so a sound estimator fails once in 10,000 seeds. */
    @Test
    void nsbSeesThroughUndersamplingThatIsFlagged() {
        long[] table = new long[1 << 12];
        new SplittableRandom(2).ints(1000, 0, table.length).forEach(code -> table[code]++);

        Thermodynamics result = of(counts(code -> table[code]));

        assertThat(result.entropy().plugIn().value()).isLessThan(10);
        assertThat(result.entropy().nsb().value()).isCloseTo(12, within(0.5));
        assertThat(result.sampling().isUndersampled()).isTrue();
        assertThat(result.sampling().unseen()).isCloseTo(Math.exp(-1000.0 / 4096), within(0.08));
    }

    @Test
    void divergenceRunsFromNothingToOneBit() {
        PatternCounts even = counts(code -> 1 - code % 2);
        PatternCounts all = counts(_ -> 7);

        assertThat(Divergence.between(all, counts(_ -> 2)).value()).isCloseTo(0, within(1e-12));
        assertThat(Divergence.between(even, counts(code -> code % 2)).value()).isCloseTo(1, within(1e-12));
        assertThat(Divergence.between(even, all).value()).isCloseTo(binaryEntropy(0.25) - 0.5, within(1e-12));
    }

    @Test
    void onePatternSupportsNoPeakAndNoSlope() {
        Thermodynamics result = of(counts(code -> code == 0 ? 500 : 0));

        assertThat(result.entropy().plugIn().value()).isZero();
        assertThat(result.heat().peakHeat().isWithheld()).isTrue();
        assertThat(result.zipf().slope().isWithheld()).isTrue();
    }
}
