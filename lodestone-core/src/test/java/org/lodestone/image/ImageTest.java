package org.lodestone.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("kernel")
class ImageTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 31, 63, 64, 65, 130, 2049})
    void kernelsMatchPlainLoops(int width) {
        Random random = new Random(width);
        Image image = Image.of(width, 5, 16, (_, _) -> (random.nextInt(1 << 16) & 0xEFF7) | 0x0100);
        SortedMap<Integer, Long> counts = new TreeMap<>();
        int varying = 0;
        long corner = 0;
        BitPlane top = image.layer(1);
        BitPlane bright = image.above(40_000);
        for (int y = 0; y < 5; y++) {
            for (int x = 0; x < width; x++) {
                int value = image.get(x, y);
                counts.merge(value, 1L, Long::sum);
                varying |= value ^ image.get(0, 0);
                corner += y < 3 ? value : 0;
                assertThat(top.get(x, y)).isEqualTo(value >> 15);
                assertThat(bright.get(x, y)).isEqualTo(value > 40_000 ? 1 : 0);
            }
        }
        Histogram histogram = image.histogram();
        assertThat(IntStream.range(0, histogram.distinct())
                        .mapToObj(i -> Map.entry(histogram.level(i), histogram.count(i))))
                .containsExactlyElementsOf(counts.entrySet());
        assertThat(image.varyingBits()).isEqualTo(varying);
        assertThat(image.cornerMean(width, 3)).isEqualTo(corner / (3.0 * width));
        assertThat(bright.ones())
                .isEqualTo(counts.tailMap(40_001).values().stream()
                        .mapToLong(n -> n)
                        .sum());
    }

    @Test
    void aValueAboveTheDepthIsRefused() {
        assertThatThrownBy(() -> Image.of(40, 3, 8, (x, y) -> x == 39 && y == 2 ? 300 : 1))
                .isInstanceOf(DepthExceededException.class)
                .hasMessageContaining("300");
    }

    @Test
    void theThresholdIsTheLowestLevelThatComesNearestAHalf() {
        assertThat(Histogram.of(new long[] {0, 2, 0, 2}).threshold()).isEqualTo(1);
        assertThat(Histogram.of(new long[] {1, 2, 1}).threshold()).isZero();
        assertThat(Histogram.of(new long[] {1, 4, 3}).threshold()).isEqualTo(1);
    }

    @Test
    void aCropIsCentred() {
        Image centre = Image.of(5, 4, 8, (x, y) -> 10 * y + x).crop(2, 2);
        assertThat(centre.pixels()).containsExactly(11, 12, 21, 22);
    }
}
