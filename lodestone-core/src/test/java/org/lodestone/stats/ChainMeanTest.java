package org.lodestone.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lodestone.stats.ChainMean.Verdict;

/** The truth is the AR(1) process, whose τ is (1 + ρ) / (1 − ρ). Each bound is over 4 σ: false alarms under 1e-3. */
class ChainMeanTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private double[] chain(double rho, int length, double mean) {
        double[] chain = new double[length];
        double x = random.nextGaussian();
        for (int i = 0; i < length; i++) {
            x = rho * x + Math.sqrt(1 - rho * rho) * random.nextGaussian();
            chain[i] = mean + x;
        }
        return chain;
    }

    private ChainMean run(double rho, int length) {
        return ChainMean.of(
                Stream.generate(() -> chain(rho, length, 3)).limit(4).toList());
    }

    @Test
    void findsShortAndLongAutocorrelationTimes() {
        for (double rho : new double[] {0, 0.5, 0.9, 0.99}) {
            ChainMean mean = run(rho, 400_000);

            assertThat(mean.tau()).isCloseTo((1 + rho) / (1 - rho), withinPercentage(20));
            assertThat(mean.rHat()).isBetween(0.999, 1.01);
            assertThat(mean.verdict()).isEqualTo(Verdict.CONVERGED);
        }
    }

    @Test
    void intervalsCoverTheTruthNineteenTimesInTwenty() {
        long covered = IntStream.range(0, 1000)
                .mapToObj(_ -> run(0.8, 600).estimate())
                .filter(estimate -> estimate.low() < 3 && 3 < estimate.high())
                .count();

        assertThat(covered).isBetween(920L, 980L);
    }

    @Test
    void saysWhenARunCannotBeTrusted() {
        assertThat(run(0.95, 800).verdict()).isEqualTo(Verdict.TOO_SHORT);
        assertThat(run(0, 1).verdict()).isEqualTo(Verdict.TOO_SHORT);

        ChainMean apart = ChainMean.of(List.of(chain(0, 5000, -2), chain(0, 5000, 2)));
        assertThat(apart.verdict()).isEqualTo(Verdict.CHAINS_DISAGREE);
        assertThat(apart.error()).isGreaterThan(1);
        assertThat(apart.estimate().note()).isEqualTo("the chains disagree");

        double[] constant = new double[100];
        Arrays.fill(constant, 0.1);
        assertThat(ChainMean.of(List.of(constant, constant)).verdict()).isEqualTo(Verdict.CONSTANT);
    }
}
