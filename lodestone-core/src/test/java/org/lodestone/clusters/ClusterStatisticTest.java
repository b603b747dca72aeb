package org.lodestone.clusters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;

class ClusterStatisticTest {
    private static List<Percolation> measure(List<Image> images, int sample, int threads) {
        Ensemble ensemble = Ensemble.of(images);
        return new Study(ensemble, Workers.of(threads), new Seed(0)).measure(new ClusterStatistic(ensemble, sample));
    }

    private static Percolation binary(Image... images) {
        return measure(List.of(images), images.length, 2).getFirst();
    }

    private static Map<Integer, Long> sizes(Percolation result) {
        Map<Integer, Long> sizes = new TreeMap<>();
        for (int i = 0; i < result.sizes().length(); i++) {
            sizes.put(result.sizes().size(i), result.sizes().clusters(i));
        }
        return sizes;
    }

    private static Image[] sitePercolation(int count, int side, double p) {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> Image.of(side, side, 1, (_, _) -> random.nextDouble() < p ? 1 : 0))
                .limit(count)
                .toArray(Image[]::new);
    }

    /** The tolerances allow for the lattice's finite size, and beyond that for four standard errors. */
    @Test
    void criticalSitePercolationHasItsExactExponents() {
        Percolation result = binary(sitePercolation(48, 512, Percolation.CRITICAL_SHARE));

        assertThat(result.dimension().value()).isCloseTo(91.0 / 48, within(0.05));
        // Open borders and corrections to scaling both lower τ, by about 0.13 at this size.
        assertThat(result.tau().value()).isBetween(1.88, 187.0 / 91);
        assertThat(result.tau().note()).isEmpty();
        // Cardy's formula gives a half for a square.
        assertThat((result.across() + result.down()) / 2).isCloseTo(0.5, within(0.25));
    }

    @Test
    void spanningStepsAtTheThreshold() {
        Percolation below = binary(sitePercolation(8, 256, 0.48));
        Percolation above = binary(sitePercolation(8, 256, 0.7));

        assertThat(below.spanning().value()).isZero();
        assertThat(below.spanning().high()).isCloseTo(0.369, within(0.001));
        assertThat(below.tau().note()).contains("do not follow a power law");
        assertThat(above.spanning().value()).isOne();
        assertThat(above.largest().value()).isBetween(0.65, 0.7);
    }

    @Test
    void aCheckerboardHasAClusterForEveryOne() {
        Percolation result = binary(Image.of(1000, 700, 1, (x, y) -> (x + y) % 2));

        assertThat(sizes(result)).isEqualTo(Map.of(1, 350_000L));
        assertThat(result.spanning().value()).isZero();
        assertThat(result.tau().isWithheld()).isTrue();
        assertThat(result.dimension().isWithheld()).isTrue();
    }

    @Test
    void oneRowSpansOnlyAlongItsLength() {
        Percolation broken = binary(Image.of(3000, 1, 1, (x, _) -> x == 64 || x == 65 || x == 2000 ? 0 : 1));

        assertThat(sizes(broken)).isEqualTo(Map.of(64, 1L, 1934, 1L, 999, 1L));
        assertThat(broken.spanning().value()).isZero();
        assertThat(binary(Image.of(70, 1, 1, (_, _) -> 1)).spanning().value()).isOne();
    }

    @Test
    void solidSquaresHaveDimensionTwoAndBarsOne() {
        Image squares = Image.of(400, 400, 1, (x, y) -> inside(x, 8 + x / 50 * 5) * inside(y, 8 + x / 50 * 5));
        Image bars = Image.of(600, 100, 1, (x, y) -> y % 2 == 1 && x > 0 && x <= 64 + 5 * y ? 1 : 0);

        assertThat(binary(squares).dimension().value()).isCloseTo(2, within(1e-9));
        assertThat(binary(bars).dimension().value()).isCloseTo(1, within(1e-3));
    }

    private static int inside(int place, int side) {
        return place % 50 >= 1 && place % 50 <= side ? 1 : 0;
    }

    @Test
    void theExponentOfAPlantedLawIsFound() {
        SizeLaw law = new SizeLaw(16, 4096);
        for (double tau : new double[] {0.7, 1, 2.05, 3}) {
            double clusters = 0;
            double logSum = 0;
            for (int size = 16; size <= 4096; size++) {
                clusters += 1e9 * Math.pow(size, -tau);
                logSum += 1e9 * Math.pow(size, -tau) * Math.log(size);
            }
            assertThat(law.exponent(clusters, logSum)).isCloseTo(tau, within(0.005));
        }
    }

    @Test
    void everyCutAgreesWithAFloodFillOnAnyNumberOfThreads() {
        SplittableRandom random = new SplittableRandom(2);
        List<Image> images = IntStream.of(1, 63, 64, 65, 129, 200)
                .mapToObj(width -> Image.of(width, 40, 4, (x, _) -> random.nextInt(10) + x / 20 % 7))
                .toList();

        List<Percolation> results = measure(images, 3, 3);

        assertThat(results)
                .hasSize(4 + 9)
                .usingRecursiveComparison()
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(measure(images, 3, 1));
        for (Percolation result : results) {
            Map<Integer, Long> expected = new TreeMap<>();
            for (int i = 0; i < images.size(); i += result.cut() instanceof Cut.Layer ? 1 : 2) {
                flood(result.cut().apply(images.get(i)), expected);
            }
            assertThat(sizes(result)).isEqualTo(expected);
        }
    }

    private static void flood(BitPlane plane, Map<Integer, Long> sizes) {
        int width = plane.width();
        boolean[] seen = new boolean[width * plane.height()];
        for (int start = 0; start < seen.length; start++) {
            Deque<int[]> open = new ArrayDeque<>(List.of(new int[] {start % width, start / width}));
            int size = 0;
            while (!open.isEmpty()) {
                int x = open.peek()[0];
                int y = open.pop()[1];
                if (x >= 0
                        && y >= 0
                        && x < width
                        && y < plane.height()
                        && plane.get(x, y) == 1
                        && !seen[y * width + x]) {
                    seen[y * width + x] = true;
                    size++;
                    open.addAll(List.of(
                            new int[] {x - 1, y}, new int[] {x + 1, y}, new int[] {x, y - 1}, new int[] {x, y + 1}));
                }
            }
            sizes.merge(size, 1L, Long::sum);
        }
        sizes.remove(0);
    }

    @Test
    void thePictureRanksClustersBySize() {
        Image row = Image.of(6, 1, 1, (x, _) -> x == 1 ? 0 : 1);

        assertThat(ClusterPicture.of(row.layer(1), 6).pixels()).containsExactly(190, 0, 255, 255, 255, 255);
    }
}
