package org.lodestone.ising.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Site;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.ising.fit.Averages.Coupling;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;

/** Each statistical bound is at least five standard errors wide: over all, a false alarm has a chance below 1e-4. */
class WindowFitTest {
    private static final int SIDE = 64;
    private static final double J1 = 0.2;
    private static final double J0 = -0.3;
    private static final double SKEW = 0.1;
    private static final double FIELD = 0.1;
    private static final FitSettings UNPENALISED = FitSettings.DEFAULT.withRidge(0);

    private static final Study STUDY = new Study(
            Ensemble.of(IntStream.range(0, 32).mapToObj(WindowFitTest::planted).toList()));

    /** Two layers by the heat bath. The top one has J1 and a field, and is tied to the pixel below and to its right. */
    private static Image planted(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[][] top = new int[SIDE][SIDE];
        int[][] low = new int[SIDE][SIDE];
        for (int site = 0; site < 40 * SIDE * SIDE; site++) {
            int x = site % SIDE;
            int y = site / SIDE % SIDE;
            int left = (x + SIDE - 1) % SIDE;
            int right = (x + 1) % SIDE;
            int around = top[y][left] + top[y][right] + top[(y + 1) % SIDE][x] + top[(y + SIDE - 1) % SIDE][x];
            top[y][x] = heatBath(FIELD + J1 * around + J0 * low[y][x] + SKEW * low[y][right], random);
            low[y][x] = heatBath(J0 * top[y][x] + SKEW * top[y][left], random);
        }
        return Image.of(SIDE, SIDE, 2, (x, y) -> top[y][x] + 1 + (low[y][x] + 1) / 2);
    }

    private static int heatBath(double field, SplittableRandom random) {
        return random.nextDouble() * (1 + Math.exp(-2 * field)) < 1 ? 1 : -1;
    }

    private static Samples draw(Window window, int count) {
        return STUDY.measure(new WindowSampler(window, count, STUDY.readable().frames(), STUDY.seed()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MPF", "PSEUDOLIKELIHOOD"})
    void aTiedFitRecoversEachDisplacementOfAPlantedLattice(Method method) {
        Window lattice = new Window.Neighbourhood(2, List.of(1, 2), 1.5);
        Fit fit = Fit.of(draw(lattice, 1_000_000), UNPENALISED.withMethod(method), Workers.of(2));
        List<Site> sites = lattice.sites();

        assertThat(fit.samples()).as("every site, once").isEqualTo(32 * 62 * 62);
        assertThat(fit.converged()).isTrue();
        assertThat(fit.model().field(0)).isCloseTo(FIELD, within(0.025));
        Map<Site, Double> expected = Map.of(
                new Site(1, 0, 1),
                J1,
                new Site(1, 2, 1),
                J1,
                new Site(1, 1, 0),
                J1,
                new Site(1, 1, 2),
                J1,
                new Site(2, 1, 1),
                J0,
                new Site(2, 2, 1),
                SKEW);
        for (int spin = 0; spin < sites.size(); spin++) {
            assertThat(fit.model().coupling(0, spin))
                    .as(lattice.name(spin))
                    .isCloseTo(expected.getOrDefault(sites.get(spin), 0.0), within(0.02));
        }
        assertThat(fit.model().coupling(1, sites.indexOf(new Site(1, 0, 1)))).isCloseTo(SKEW, within(0.02));
        assertThat(fit.averages().coupling(2, 1, 1).orElseThrow().pairs()).isEqualTo(4);
        assertThat(fit.averages().coupling(1, 1, 1).orElseThrow().pairs()).isEqualTo(2);
    }

    @Test
    void oneNewtonStepGivesTheJackknifeOfTrueRefits() {
        Samples samples = draw(new Window.Patch(2, List.of(1, 2), 4), 16_000);
        Coupling whole = Fit.of(samples, UNPENALISED, Workers.of(2))
                .averages()
                .coupling(1, 2, 0)
                .orElseThrow();
        double[] refits = IntStream.range(0, samples.groups())
                .mapToDouble(group -> {
                    long[] rest = IntStream.range(0, samples.size())
                            .filter(row -> row / 1000 != group)
                            .mapToLong(row -> samples.spins().words()[row])
                            .toArray();
                    Samples others =
                            new Samples(samples.layout(), Spins.wrap(32, rest), List.of(0, rest.length), false);
                    Averages averages =
                            Fit.of(others, UNPENALISED, Workers.of(1)).averages();
                    return averages.coupling(1, 2, 0).orElseThrow().mean().value();
                })
                .toArray();
        Estimate truth = Estimate.jackknife(whole.mean().value(), refits);

        assertThat(whole.mean().value()).isCloseTo(J0, within(0.03));
        assertThat(whole.mean().high() - whole.mean().low())
                .isCloseTo(truth.high() - truth.low(), withinPercentage(15));
        assertThat(whole.leftOut().stream().mapToDouble(value -> value).toArray())
                .containsExactly(refits, within(5e-4));
    }

    @Test
    void averagesAreAsWorkedByHand() {
        Window patch = new Window.Patch(8, List.of(2, 3, 4), 4);
        double[] couplings = new double[48 * 48];
        couplings[5 * 48 + 6] = 2.4; // one of the four interior pairs of neighbours in layer 2
        for (int pixel = 0; pixel < 16; pixel++) {
            couplings[pixel * 48 + 16 + pixel] = -1;
            couplings[pixel * 48 + 32 + pixel] = -1;
            couplings[(16 + pixel) * 48 + 32 + pixel] = pixel < 4 ? -1 : 1;
        }
        double[] fields = new double[48];
        Arrays.fill(fields, 16, 24, 2);
        Averages averages = Averages.of(new IsingModel(patch, couplings, fields), Errors.none("by hand"));

        Coupling near = averages.coupling(2, 2, 1).orElseThrow();
        assertThat(new double[] {near.pairs(), near.mean().value(), near.sd(), near.interior(), near.edge()})
                .containsExactly(new double[] {24, 0.1, Math.sqrt(0.23), 0.6, 0}, within(1e-12));
        assertThat(averages.coupling(4, 3, 0).orElseThrow().mean().value()).isCloseTo(0.5, within(1e-12));
        assertThat(averages.frustration()).isCloseTo(0.25, within(1e-12));
        assertThat(averages.fields().get(1).sd()).isCloseTo(1, within(1e-12));
    }
}
