package org.lodestone.ising;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.study.Study;

class WindowSamplerTest {
    private static Samples draw(List<Image> images, Window window, int count) {
        Study study = new Study(Ensemble.of(images));
        return study.measure(new WindowSampler(window, count, study.readable().frames(), study.seed()));
    }

    /** A pixel's value spells its own place, so each patch can be checked against where it says it came from. */
    @Test
    void spinsGoByLayerThenRowThenColumnAndReachEveryPlace() {
        Window patch = new Window.Patch(10, IntStream.rangeClosed(1, 10).boxed().toList(), 3);
        Spins spins = draw(List.of(Image.of(70, 5, 10, (x, y) -> y << 7 | x)), patch, 6000)
                .spins();
        Set<Integer> corners = new HashSet<>();
        for (int sample = 0; sample < spins.samples(); sample++) {
            int[] pixels = new int[9];
            for (int spin = 0; spin < 90; spin++) {
                pixels[spin % 9] |= (spins.isUp(sample, spin) ? 1 : 0) << (9 - spin / 9);
            }
            int corner = pixels[0];
            assertThat(pixels)
                    .isEqualTo(IntStream.range(0, 9)
                            .map(i -> corner + ((i / 3) << 7) + i % 3)
                            .toArray());
            corners.add(corner);
        }
        assertThat(corners).hasSize(68 * 3); // a place is missed with a chance of 3e-11
    }

    @Test
    void samplesAreSpreadEvenlyOverTheImagesThatAreLargeEnough() {
        List<Image> images = List.of(
                Image.of(4, 4, 1, (_, _) -> 0), Image.of(1, 9, 1, (_, _) -> 1), Image.of(50, 50, 1, (_, _) -> 1));
        Samples samples = draw(images, new Window.Patch(1, List.of(1), 2), 7);
        assertThat(samples.spins().words()).containsExactly(0, 0, 0, 15, 15, 15, 15);
        assertThat(samples.bounds()).containsExactly(0, 3, 7);
    }

    @Test
    void moreImagesThanSamplesAreThinnedEvenly() {
        List<Image> images = IntStream.range(0, 1000)
                .mapToObj(i -> Image.of(1, 1, 1, (_, _) -> i / 500))
                .toList();
        Samples samples = draw(images, new Window.Patch(1, List.of(1), 1), 40);
        assertThat(Arrays.stream(samples.spins().words()).sum()).isEqualTo(20);
        assertThat(samples.groups()).isEqualTo(Samples.MAX_GROUPS);
    }

    @Test
    void oneImageSaysNothingOfHowImagesVary() {
        Window pixel = new Window.Patch(1, List.of(1), 1);
        assertThat(draw(List.of(Image.of(9, 9, 1, (x, _) -> x % 2)), pixel, 100).resamplable())
                .isFalse();
    }
}
