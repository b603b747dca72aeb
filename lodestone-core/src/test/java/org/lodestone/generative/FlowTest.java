package org.lodestone.generative;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lodestone.generative.flow.Architecture;
import org.lodestone.generative.flow.Flow;
import org.lodestone.generative.flow.Learned;
import org.lodestone.generative.flow.Ranking;
import org.lodestone.generative.flow.Ranking.Kind;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;
import org.lodestone.ising.fit.Fit;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/** Bounds on planted parameters are at least five standard errors, so a sound fit fails under 1 seed in 1,000. */
class FlowTest {
    private static final Workers WORKERS = Workers.of(2);
    private static final Seed SEED = new Seed(1);
    private static final FitSettings SETTINGS = FitSettings.DEFAULT.withRidge(1e-5);

    /** Σ over the states that differ in one spin of √(P′/P). */
    private static double definition(Machine machine, Digits samples) {
        int base = machine.alphabet().base();
        double sum = 0;
        for (int sample = 0; sample < samples.size(); sample++) {
            double[] spins = Truth.spins(samples, sample);
            for (int i = 0; i < spins.length; i++) {
                for (int digit = 0; digit < base; digit++) {
                    double[] other = spins.clone();
                    other[i] = Truth.spin(digit, base);
                    sum += digit == samples.digit(sample, i)
                            ? 0
                            : Math.sqrt(Truth.weight(machine, other) / Truth.weight(machine, spins));
                }
            }
        }
        return sum / samples.size();
    }

    @Tag("kernel")
    @ParameterizedTest
    @CsvSource({"1, 2, 1", "9, 2, 0", "9, 2, 3", "17, 2, 2", "6, 3, 0", "5, 4, 0", "3, 16, 0"})
    void theFlowIsItsDefinitionAndTheGradientItsSlope(int spins, int base, int hidden) {
        Random random = new Random(2);
        Digits samples = Truth.digits(Truth.named(spins), base, 300, (_, _) -> random.nextInt(base));
        Architecture architecture = new Architecture(samples.layout(), samples.alphabet(), hidden, true);
        double[] theta = random.doubles(architecture.count(), -0.4, 0.4).toArray();
        double[] gradient = new double[theta.length];
        assertThat(new Flow(architecture, samples, WORKERS).evaluate(theta, gradient))
                .isCloseTo(definition(architecture.machine(theta), samples), withinPercentage(1e-3));
        for (int p = theta.length - 1; p >= 0; p -= 1 + theta.length / 25) {
            double[] above = theta.clone();
            double[] below = theta.clone();
            above[p] += 1e-4;
            below[p] -= 1e-4;
            double slope = (definition(architecture.machine(above), samples)
                            - definition(architecture.machine(below), samples))
                    / 2e-4;
            assertThat(gradient[p]).as("parameter %d", p).isCloseTo(slope, within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource({"6, 3", "4, 5"})
    void plantedSpinsOfAHigherBaseAreRecovered(int spins, int base) {
        Truth truth = new Truth(Truth.random(spins, base, 0, 0.6, 3));
        Digits samples = truth.draw(200_000, 1);
        Learned learned = Learned.of(
                new Architecture(samples.layout(), samples.alphabet(), 0, true), samples, FitSettings.DEFAULT, WORKERS);
        assertThat(learned.fit().converged()).isTrue();
        assertThat(learned.fit().trials()).isNotEmpty();
        assertThat(Truth.apart(learned.machine(), truth.machine)).isLessThan(0.06);
    }

    private static Truth plantedHidden() {
        List<Double> halves = List.of(0.7, 0.7, 0.7, 0.7, -0.7, -0.7, -0.7, -0.7);
        List<Double> stripes = List.of(0.6, -0.6, 0.6, -0.6, 0.6, -0.6, 0.6, -0.6);
        return new Truth(new Machine(
                Truth.random(8, 2, 0, 0.1, 4).lateral(),
                Alphabet.BINARY,
                List.of(new Machine.Unit(halves, 0.3), new Machine.Unit(stripes, -0.2))));
    }

    @Test
    void plantedFiltersAreRecoveredUpToSignAndOrder() {
        Truth truth = plantedHidden();
        Samples samples = truth.draw(1_000_000, 1).binary();
        Machine learned = Learned.withHidden(Fit.of(samples, SETTINGS, WORKERS), samples, 2, SEED, WORKERS)
                .machine();
        for (Machine.Unit planted : truth.machine.hidden()) {
            assertThat(learned.hidden()).anySatisfy(unit -> {
                double dot = IntStream.range(0, 8)
                        .mapToDouble(
                                i -> unit.filter().get(i) * planted.filter().get(i))
                        .sum();
                assertThat(Math.abs(dot) / unit.strength() / planted.strength()).isGreaterThan(0.98);
                assertThat(unit.strength()).isCloseTo(planted.strength(), withinPercentage(15));
            });
        }
        Truth found = new Truth(learned);
        assertThat(IntStream.range(0, 256)
                        .mapToDouble(s -> Math.abs(found.probabilities[s] - truth.probabilities[s]))
                        .sum())
                .isLessThan(0.02);
    }

    @Test
    void aSymmetricMachineKeepsEveryFieldAtZero() {
        Samples samples = plantedHidden().draw(5000, 1).binary();
        Fit pairwise = Fit.of(samples, SETTINGS.withSymmetric(true).withRidge(1e-3), WORKERS);
        assertThat(Learned.withHidden(pairwise, samples, 2, SEED, WORKERS)
                        .machine()
                        .isSymmetric())
                .isTrue();
    }

    @Test
    void hiddenUnitsWinWhereTheyWerePlantedAndReachTheEntropy() {
        Truth truth = plantedHidden();
        Ranking ranking = Ranking.of(truth.draw(200_000, 2), 2, SETTINGS, SEED, WORKERS);
        Ranking.Score hidden = ranking.score(Kind.HIDDEN).orElseThrow();
        assertThat(ranking.entropy().value()).isCloseTo(truth.entropy() / 8, within(0.004));
        assertThat(hidden.bits().value()).isCloseTo(truth.entropy() / 8, within(0.004));
        assertThat(hidden.saving().low()).isPositive();
        assertThat(hidden.lead().low()).isPositive();
        assertThat(hidden.share().value()).isCloseTo(1, within(0.005));
        double independent = IntStream.range(0, 8)
                .mapToDouble(i -> truth.mean(spins -> (spins[i] + 1) / 2))
                .map(p -> -(p * Math.log(p) + (1 - p) * Math.log(1 - p)) / Math.log(2))
                .average()
                .orElseThrow();
        assertThat(ranking.score(Kind.INDEPENDENT).orElseThrow().bits().value()).isCloseTo(independent, within(0.004));
    }

    @Test
    void nothingIsGainedOverNearestNeighboursWhereTheyAreAllThereIs() {
        Window.Patch patch = new Window.Patch(1, List.of(1), 3);
        double[] couplings = new double[81];
        Arrays.setAll(
                couplings, k -> patch.sites().get(k / 9).distance2(patch.sites().get(k % 9)) == 1 ? 0.4 : 0);
        Truth truth = new Truth(Machine.of(new IsingModel(patch, couplings, new double[9])));
        Ranking ranking = Ranking.of(truth.draw(50_000, 3), 2, SETTINGS.withRidge(1e-3), SEED, WORKERS);
        assertThat(ranking.score(Kind.NEAREST_NEIGHBOUR).orElseThrow().bits().value())
                .isCloseTo(truth.entropy() / 9, within(0.006));
        assertThat(ranking.score(Kind.HIDDEN).orElseThrow().saving().value()).isLessThan(1e-4);
    }

    @Test
    void pastTwentySpinsTheScoreOfAMarkovChainComesFromAnnealing() {
        Random random = new Random(5);
        int[] last = new int[1];
        Digits samples = Truth.digits(
                Truth.named(22), 2, 20_000, (_, i) -> last[0] ^= random.nextDouble() < (i == 0 ? 0.5 : 0.2) ? 1 : 0);
        Ranking ranking = Ranking.of(samples, 0, SETTINGS, SEED, WORKERS);
        double perLink = -(0.2 * Math.log(0.2) + 0.8 * Math.log(0.8)) / Math.log(2);
        assertThat(ranking.annealed()).isTrue();
        assertThat(ranking.entropy().isWithheld()).isTrue();
        for (Kind kind : List.of(Kind.PAIRWISE, Kind.PAIRWISE_BY_LIKELIHOOD)) {
            assertThat(ranking.score(kind).orElseThrow().bits().value())
                    .isCloseTo((1 + 21 * perLink) / 22, within(0.008));
        }
    }
}
