package org.lodestone.spectrum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jtransforms.fft.DoubleFFT_2D;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.study.Study;

@Tag("kernel")
class PeriodogramTest {
    @ParameterizedTest
    @CsvSource({
        "2, 2, 2, 2",
        "5, 3, 6, 4",
        "17, 33, 18, 36",
        "50, 49, 54, 54",
        "97, 13, 108, 16",
        "31, 130, 32, 144",
        "290, 7, 324, 8"
    })
    void ringsMatchJTransforms(int width, int height, int columns, int rows) {
        Random random = new Random(width);
        Image image = Image.of(width, height, 16, (x, y) -> 30_000 + 90 * x - 40 * y + random.nextInt(4000));
        for (Window window : Window.values()) {
            List<Signal> signals =
                    List.of(new Signal.Whole("image"), new Signal.Layer(6), new Signal.Binarised("b", 32_000));
            List<IntBinaryOperator> pixels =
                    List.of(image::get, (x, y) -> image.get(x, y) & 1024, (x, y) -> image.get(x, y) > 32_000 ? 1 : 0);
            List<Spectrum> spectra =
                    new Study(Ensemble.of(List.of(image))).measure(new SpectrumStatistic(signals, window, null));
            for (int s = 0; s < signals.size(); s++) {
                List<double[]> expected = rings(tapered(pixels.get(s), width, height, window, columns, rows));
                assertThat(spectra.get(s).bins()).hasSameSizeAs(expected);
                for (int i = 0; i < expected.size(); i++) {
                    Spectrum.Bin bin = spectra.get(s).bins().get(i);
                    double[] ring = expected.get(i);
                    assertThat(bin.modes()).isEqualTo((long) ring[0]);
                    assertThat(bin.k()).isCloseTo(ring[1] / ring[0], within(1e-12));
                    assertThat(bin.power().value())
                            .isCloseTo(ring[2] / ring[0], within(2e-4 * ring[2] / ring[0] + 1e-9));
                }
            }
        }
    }

    @Test
    void thePowerOfStripesAddsUpToTheirVarianceAsParsevalHasIt() {
        // Stripes have power only on an axis, so none is lost to the corners that lie in no ring.
        int[] stripes = new Random(1).ints(48, 0, 256).toArray();
        double mean = IntStream.of(stripes).average().orElseThrow();
        double squares = 36
                * IntStream.of(stripes)
                        .mapToDouble(v -> (v - mean) * (v - mean))
                        .sum();
        Spectrum spectrum = new Study(Ensemble.of(List.of(Image.of(48, 36, 8, (x, _) -> stripes[x]))))
                .measure(new SpectrumStatistic(List.of(new Signal.Whole("image")), Window.NONE, null))
                .getFirst();
        assertThat(spectrum.bins().stream()
                        .mapToDouble(bin -> bin.modes() * bin.power().value())
                        .sum())
                .isCloseTo(squares, withinPercentage(1e-3));
    }

    /** Interleaved complex rows, scaled by 1/√Σw². */
    private static double[][] tapered(
            IntBinaryOperator pixel, int width, int height, Window window, int columns, int rows) {
        double[][] weights = new double[height][width];
        double sum = 0;
        double energy = 0;
        double mean = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double w = window == Window.NONE
                        ? 1
                        : Math.pow(Math.sin(Math.PI * (x + 0.5) / width) * Math.sin(Math.PI * (y + 0.5) / height), 2);
                weights[y][x] = w;
                sum += w;
                energy += w * w;
                mean += w * pixel.applyAsInt(x, y);
            }
        }
        double[][] plane = new double[rows][2 * columns];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                plane[y][2 * x] = (pixel.applyAsInt(x, y) - mean / sum) * weights[y][x] / Math.sqrt(energy);
            }
        }
        return plane;
    }

    /** The modes, Σk and ΣP of each ring. */
    private static List<double[]> rings(double[][] plane) {
        int rows = plane.length;
        int columns = plane[0].length / 2;
        new DoubleFFT_2D(rows, columns).complexForward(plane);
        SortedMap<Long, double[]> rings = new TreeMap<>();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                double k =
                        Math.hypot((double) Math.min(x, columns - x) / columns, (double) Math.min(y, rows - y) / rows);
                long j = Math.round(8 * Math.log(k) / Math.log(2));
                if (k > 0 && j <= -8) {
                    double[] ring = rings.computeIfAbsent(j, _ -> new double[3]);
                    ring[0]++;
                    ring[1] += k;
                    ring[2] += Math.pow(Math.hypot(plane[y][2 * x], plane[y][2 * x + 1]), 2);
                }
            }
        }
        return List.copyOf(rings.values());
    }
}
