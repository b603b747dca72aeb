package org.lodestone.ising.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.LodestoneException;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Spins;
import org.lodestone.ising.fit.Degeneracy.Twin;
import org.lodestone.ising.fit.Fit.Ending;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Progress;
import org.lodestone.study.Workers;

/** Each statistical bound is at least five standard errors wide: over all, a false alarm has a chance below 1e-3. */
class FitTest {
    private static final FitSettings UNPENALISED = FitSettings.DEFAULT.withRidge(0);

    private static Fit fit(Spins spins, FitSettings settings) {
        return Fit.of(Samples.of(spins), settings, Workers.of(2));
    }

    /** A spin glass whose first three spins are an antiferromagnetic triangle. */
    private static IsingModel frustrated(int spins) {
        Random random = new Random(1);
        double[] couplings = new double[spins * spins];
        for (int i = 0; i < spins; i++) {
            for (int j = 0; j < i; j++) {
                couplings[i * spins + j] = i < 3 ? -0.4 : random.nextDouble(-0.3, 0.3);
                couplings[j * spins + i] = couplings[i * spins + j];
            }
        }
        Layout layout = new Layout.Named(Spins.builder(spins).build(0).names());
        return new IsingModel(
                layout, couplings, random.doubles(spins, -0.3, 0.3).toArray());
    }

    private static double distance(IsingModel a, IsingModel b) {
        double largest = 0;
        for (int i = 0; i < a.layout().spins(); i++) {
            largest = Math.max(largest, Math.abs(a.field(i) - b.field(i)));
            for (int j = 0; j < a.layout().spins(); j++) {
                largest = Math.max(largest, Math.abs(a.coupling(i, j) - b.coupling(i, j)));
            }
        }
        return largest;
    }

    @ParameterizedTest
    @ValueSource(strings = {"MPF", "PSEUDOLIKELIHOOD", "EXACT"})
    void everyMethodRecoversAPlantedFrustratedModel(Method method) {
        IsingModel planted = frustrated(11);
        Spins spins = Plain.draw(planted, 100_000, 2);
        Fit fit = fit(spins, FitSettings.DEFAULT.withMethod(method));

        assertThat(fit.converged()).isTrue();
        assertThat(distance(fit.model(), planted)).isLessThan(0.03);
        assertThat(fit.ridge()).isBetween(1e-4, 0.01);
        assertThat(fit.heldOut())
                .isEqualTo(fit.trials().stream()
                        .mapToDouble(Fit.Trial::heldOut)
                        .min()
                        .orElseThrow())
                .isCloseTo(Plain.loss(planted, spins, method), withinPercentage(0.1));
    }

    /** Weak links leave the spins alike; strong ones in half the chain bring in the refinement. */
    @ParameterizedTest
    @CsvSource({"0.4, MPF", "1.5, MPF", "1.5, PSEUDOLIKELIHOOD"})
    void aModelTooLargeForNewtonReachesItsOptimumInFewPasses(double strong, Method method) {
        double[] links = new double[36];
        Arrays.setAll(links, i -> i < 18 ? strong : -0.3);
        Spins spins = Plain.chain(40_000, links, 3);
        Fit fit = fit(spins, UNPENALISED.withMethod(method));

        assertThat(fit.converged()).isTrue();
        assertThat(fit.passes()).isLessThan(40);
        assertThat(fit.objective()).isCloseTo(Plain.loss(fit.model(), spins, method), withinPercentage(1e-4));
        for (int i = 0; i < links.length; i++) {
            assertThat(fit.model().coupling(i, i + 1)).isCloseTo(links[i], within(strong > 1 ? 0.3 : 0.04));
        }
        Samples samples = Samples.of(spins);
        Parameters parameters = new Parameters(samples.layout(), true);
        Objective loss = method.objective(samples, parameters, Workers.of(1));
        Descent patient = new Descent(
                (theta, gradient) -> loss.evaluate(theta, gradient), // plain L-BFGS, with no preconditioner
                new double[parameters.count()],
                Progress.SILENT.start("", 0));
        patient.minimize(0, 500, next -> next.gain() < 1e-11);
        assertThat(distance(fit.model(), parameters.model(patient.theta()))).isLessThan(0.01);
        assertThat(fit.objective()).isCloseTo(patient.value(0), withinPercentage(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MPF", "PSEUDOLIKELIHOOD", "EXACT"})
    void symmetricEqualsTrainingOnTheDataAndItsNegative(Method method) {
        Spins spins = Plain.draw(frustrated(7), 2000, 4);
        Spins both = Plain.spins(4000, 7, (sample, spin) -> spins.isUp(sample / 2, spin) ^ (sample % 2 == 1));
        FitSettings settings = FitSettings.DEFAULT.withMethod(method).withRidge(0.01);
        Fit symmetric = fit(spins, settings.withSymmetric(true));

        assertThat(distance(symmetric.model(), fit(both, settings).model())).isLessThan(1e-3);
        assertThat(symmetric.objective()).isCloseTo(fit(both, settings).objective(), withinPercentage(1e-4));
        assertThat(distance(symmetric.model(), fit(spins, settings).model())).isGreaterThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MPF", "PSEUDOLIKELIHOOD", "EXACT"})
    void oneSpinHasHalfItsLogOdds(Method method) {
        Spins spins = Plain.spins(1000, 1, (sample, _) -> sample % 5 != 0);
        FitSettings settings = FitSettings.DEFAULT.withMethod(method);
        assertThat(fit(spins, settings.withRidge(0)).model().field(0)).isCloseTo(Math.log(4) / 2, within(1e-3));
        assertThat(fit(spins, settings).model().field(0)).isCloseTo(Math.log(4) / 2, within(0.03));
        assertThat(fit(spins, settings.withSymmetric(true)).converged()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 20})
    void fewerSamplesThanSpinsNeedTheRidge(int samples) {
        Spins spins = Plain.chain(samples, new double[69], 5);
        Fit fit = fit(spins, FitSettings.DEFAULT);
        assertThat(fit.converged()).isTrue();
        assertThat(fit.ridge()).isGreaterThanOrEqualTo(1);
        assertThat(fit(spins, UNPENALISED).ending()).isEqualTo(Ending.RUNAWAY);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 70})
    void constantAndTwinSpinsAreNamedAndStayModerate(int count) {
        Spins free = Plain.chain(5000, new double[count - 1], 6);
        Spins spins = Plain.spins(5000, count, (sample, spin) -> switch (spin) {
            case 1 -> false;
            case 4 -> free.isUp(sample, 2);
            case 7 -> !free.isUp(sample, 3);
            default -> free.isUp(sample, spin);
        });
        Fit fit = fit(spins, FitSettings.DEFAULT);

        assertThat(fit.degeneracy())
                .isEqualTo(new Degeneracy(List.of(1), List.of(new Twin(2, 4, false), new Twin(3, 7, true)), 0));
        assertThat(fit.converged()).isTrue();
        assertThat(fit.model().coupling(2, 4)).isBetween(1.0, 7.0);
        assertThat(fit.model().field(1)).isBetween(-7.0, -1.0);
        assertThat(fit(spins, UNPENALISED).ending()).isEqualTo(Ending.RUNAWAY);
    }

    /** Three spins that never all agree show every state of every pair, yet their couplings fall without end. */
    @ParameterizedTest
    @CsvSource({"3, MPF", "9, EXACT", "9, PSEUDOLIKELIHOOD", "45, MPF", "45, PSEUDOLIKELIHOOD"})
    void aRunawayThatNoPairShowsIsNotCalledConverged(int count, Method method) {
        Spins free = Plain.chain(5000, new double[count - 1], 7);
        Spins spins = Plain.spins(
                5000,
                count,
                (sample, spin) -> spin < 3 ? ((sample % 6 + 1) >> spin & 1) == 1 : free.isUp(sample, spin));
        Fit fit = fit(spins, UNPENALISED.withMethod(method));

        assertThat(fit.degeneracy()).isEqualTo(new Degeneracy(List.of(), List.of(), 0));
        assertThat(fit.ending()).isEqualTo(Ending.RUNAWAY);
    }

    /** The same, where the third spin is up in only one sample of 200. */
    @Test
    void norIsARareOne() {
        Spins free = Plain.chain(50_000, new double[39], 8);
        Spins spins = Plain.spins(
                50_000,
                40,
                (sample, spin) -> spin < 3
                        ? ((sample % 100 == 0 ? sample / 100 % 6 + 1 : sample % 2 + 1) >> spin & 1) == 1
                        : free.isUp(sample, spin));
        assertThat(fit(spins, UNPENALISED).ending()).isEqualTo(Ending.RUNAWAY);
    }

    @Test
    void aFitThatIsCutShortSaysSo() {
        Fit fit = fit(Plain.draw(frustrated(6), 1000, 9), new FitSettings(Method.MPF, false, 0.001, 1));
        assertThat(fit.ending()).isEqualTo(Ending.UNFINISHED);
        assertThat(fit.errors().ofField(0, 0).hasInterval()).isFalse();
    }

    /** 40 fits of 10 couplings cover 380 times on average; 355 is five standard deviations fewer. */
    @Test
    void intervalsCoverThePlantedCouplings() {
        IsingModel planted = frustrated(5);
        int covered = 0;
        for (int seed = 0; seed < 40; seed++) {
            Fit fit = fit(Plain.draw(planted, 2000, 7919L * seed), UNPENALISED);
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < i; j++) {
                    Estimate coupling = fit.errors().ofCoupling(fit.model().coupling(i, j), i, j);
                    double truth = planted.coupling(i, j);
                    covered += coupling.low() < truth && truth < coupling.high() ? 1 : 0;
                }
            }
        }
        assertThat(covered).isBetween(355, 397);
    }

    @Test
    void theThreadCountChangesNothing() {
        double[] links = new double[69];
        Arrays.setAll(links, i -> i / 45.0);
        Samples samples = Samples.of(Plain.chain(12_000, links, 10));
        Fit one = Fit.of(samples, FitSettings.DEFAULT, Workers.of(1));
        Fit five = Fit.of(samples, FitSettings.DEFAULT, Workers.of(5));
        assertThat(five.model()).isEqualTo(one.model());
        assertThat(five.trials()).isEqualTo(one.trials());
    }

    @Test
    void theZeroOneModelHasTheSameEnergyDifferences() {
        IsingModel model = frustrated(4);
        assertThat(model.zeroOneField(0) + model.zeroOneField(2) + model.zeroOneCoupling(0, 2))
                .isCloseTo(Plain.energy(model, 0) - Plain.energy(model, 0b101), within(1e-12));
    }

    @Test
    void theExactLikelihoodStopsAtTwentySpins() {
        assertThatThrownBy(() -> fit(Plain.chain(10, new double[20], 0), UNPENALISED.withMethod(Method.EXACT)))
                .isInstanceOf(LodestoneException.class)
                .hasMessageContaining("up to 20 spins, but this model has 21");
    }
}
