package org.lodestone.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.study.Study;

class LayersTest {
    @ParameterizedTest
    @CsvSource({
        "2, 8, 200, 11001000", "3, 8, 200, 021102", "4, 8, 200, 3020", "5, 8, 200, 1300", "6, 8, 200, 0532",
        "7, 8, 200, 404", "8, 8, 200, 310", "9, 8, 200, 242", "10, 8, 200, 200", "16, 8, 200, c8",
        "2, 15, 32767, 111111111111111", "3, 15, 32767, 1122221121", "5, 16, 65535, 4044120", "2, 1, 1, 1"
    })
    void digitsAreThoseWorkedOnPaper(int base, int depth, int value, String digits) {
        Decomposition decomposition = new Decomposition(base, depth);
        assertThat(IntStream.rangeClosed(1, decomposition.length())
                        .mapToObj(layer -> Integer.toString(decomposition.digit(value, layer), base))
                        .collect(Collectors.joining()))
                .isEqualTo(digits);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 7, 10, 256, 5000})
    void measuresMatchTheDefinitionsPixelByPixel(int base) {
        Random random = new Random(base);
        Image image = Image.of(23, 17, 12, (_, _) -> (int) (4095 * Math.pow(random.nextDouble(), 3)));
        Decomposition decomposition = new Decomposition(base, 12);
        List<Integer> all =
                IntStream.rangeClosed(1, decomposition.length()).boxed().toList();
        assertThat(decomposition.rebuild(image, all)).isEqualTo(image);

        for (Layers.Layer layer : measure(List.of(image), List.of(base)).layers()) {
            double weight = Math.pow(base, all.size() - layer.layer());
            double spins = 0;
            double norm = 0;
            double alone = 0;
            double accumulated = 0;
            for (double value :
                    IntStream.range(0, 23 * 17).map(i -> image.pixels()[i]).toArray()) {
                double digit = Math.floor(value / weight) % base;
                spins += (digit - (base - 1) / 2.0) / ((base - 1) / 2.0);
                norm += value * value;
                alone += Math.pow(value - digit * weight, 2);
                accumulated += Math.pow(value % weight, 2);
            }
            assertThat(layer.m().value()).isCloseTo(spins / (23 * 17), within(1e-12));
            assertThat(layer.s().value()).isCloseTo(1 - alone / norm, within(1e-12));
            assertThat(layer.a().value()).isCloseTo(1 - accumulated / norm, within(1e-12));
            assertThat(Math.pow(2, 12 - layer.star())).isCloseTo(weight, withinPercentage(1e-9));
        }
    }

    @Test
    void aPlantedPowerLawAndSigmoidAreRecovered() {
        double[] star = {5, 5.2, 5.49, 5.71, 5.9, 6};
        PowerLaw fit = PowerLaw.fit(
                star,
                DoubleStream.of(star)
                        .map(x -> Math.pow(Math.max(0, 5.95 - x), 0.3) / -1.5)
                        .toArray());
        assertThat(fit.lambdaC()).isCloseTo(5.95, within(0.003));
        assertThat(fit.beta()).isCloseTo(0.3, within(0.005));
        assertThat(fit.c()).isCloseTo(-1.5, within(0.01));
        assertThat(Sigmoid.centre(
                        star,
                        DoubleStream.of(star)
                                .map(x -> 1 / (1 + Math.exp(4.3 - x)))
                                .toArray(),
                        15))
                .isCloseTo(4.3, within(1e-4));
    }

    @Test
    void theMedianLayerIsTheMeanOverImages() {
        Layers layers = measure(
                List.of(Image.of(3, 1, 15, (x, _) -> 256 * (x + 1)), Image.of(3, 1, 15, (x, _) -> 1024 * (x + 1))),
                LayerStatistic.BASES);
        assertThat(layers.medianLayer().value()).isCloseTo(5, within(1e-12));
        assertThat(layers.medianLayerSd()).isCloseTo(Math.sqrt(2), within(1e-12));
        assertThat(layers.criticalLayer()).isEqualTo(5);
    }

    @Test
    void theMedianSplitIsTheOrOfTheTopLayersWhenTheMedianLiesJustBelowAPowerOfTwo() {
        Layers layers = measure(List.of(Image.of(64, 1, 8, (x, _) -> x)), List.of(2));
        assertThat(layers.disjunction().nearest().value()).isEqualTo(1);
        assertThat(layers.disjunction().byLayer().get(3).value())
                .as("16 and up, against 32 and up")
                .isEqualTo(0.75);
    }

    @Test
    void photographsWithNoOrderedLayersGetAReasonInPlaceOfBeta() {
        Layers layers = measure(List.of(Image.of(256, 1, 8, (x, _) -> x)), LayerStatistic.BASES);
        assertThat(layers.transition().beta().isWithheld()).isTrue();
        assertThat(layers.transition().beta().note()).contains("too few ordered layers");
    }

    private static Layers measure(List<Image> images, List<Integer> bases) {
        return new Study(Ensemble.of(images))
                .measure(new LayerStatistic(images.getFirst().depth(), bases));
    }
}
