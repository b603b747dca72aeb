package org.lodestone.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.stats.ChainMean;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

class ExactTest {
    @ParameterizedTest
    @CsvSource({
        "4, 4, 0.44068679350977147",
        "3, 5, 0.2",
        "5, 3, 0.9",
        "4, 2, -0.5",
        "1, 6, 0.4",
        "3, 3, 0.001",
        "2, 2, 10"
    })
    void kaufmanMatchesEnumeration(int width, int height, double j1) {
        Lattice lattice = new Lattice(width, height, Couplings.nearest(j1));
        Map<Observable, Double> truth = Enumeration.of(lattice);

        for (Observable observable : List.of(Observable.ENERGY, Observable.HEAT)) {
            assertThat(observable.exact(lattice)).isCloseTo(truth.get(observable), within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.3, 0.43, 0.45, 0.7, 3, -0.5})
    void aLargeLatticeTendsToOnsager(double j1) {
        Kaufman large = Kaufman.of(new Lattice(2048, Couplings.nearest(j1))).orElseThrow();

        assertThat(Onsager.energy(j1)).isCloseTo(large.energy(), within(1e-9));
        assertThat(Onsager.heat(j1)).isCloseTo(large.heat(), within(1e-7));
    }

    @Test
    void theCriticalPointHasItsClosedForms() {
        double critical = Onsager.CRITICAL_COUPLING;
        double growth = Observable.HEAT.exact(new Lattice(2048, Couplings.CRITICAL))
                - Observable.HEAT.exact(new Lattice(1024, Couplings.CRITICAL));

        assertThat(Onsager.energy(critical)).isCloseTo(-Math.sqrt(2) * critical, within(1e-12));
        assertThat(Onsager.heat(critical)).isInfinite();
        assertThat(Onsager.magnetization(critical)).isZero();
        assertThat(growth).isCloseTo(8 / Math.PI * critical * critical * Math.log(2), within(2e-4));
    }

    /** Five standard errors: a false alarm once in a million. */
    @Test
    void yangMatchesAnOrderedLattice() {
        Lattice lattice = new Lattice(64, Couplings.nearest(0.5));
        ChainMean order = Simulation.run(new Simulation.Plan(lattice, 4000), Workers.all(), new Seed(1))
                .mean(Observable.ABS_MAGNETIZATION);

        assertThat(order.value()).isCloseTo(Onsager.magnetization(0.5), within(5 * order.error()));
    }

    @Test
    void nothingExactIsClaimedForOtherModels() {
        assertThat(Kaufman.of(new Lattice(5, Couplings.nearest(-0.4)))).isEmpty();
        assertThat(Kaufman.of(new Lattice(4, new Couplings(0.4, 0, 0, 0, 0.1)))).isEmpty();
        assertThat(Observable.ENERGY.limit(new Couplings(0.4, 0.1, 0, 0, 0))).isNaN();
    }

    @Test
    void zandvlietsLinePassesThroughOnsagerAndThePapersPoint() {
        assertThat(Zandvliet.criticalJ2(Onsager.CRITICAL_COUPLING)).isCloseTo(0, within(1e-12));
        assertThat(Zandvliet.criticalJ2(0.242)).isCloseTo(0.144, within(5e-4));
        assertThat(Zandvliet.temperatureRatio(1, 1)).isCloseTo(0.186, within(5e-4));
        assertThat(Zandvliet.temperatureRatio(0.01, 0)).isCloseTo(44.0687, within(1e-4));
        assertThat(Zandvliet.temperatureRatio(1, -0.5)).isNaN();
    }
}
