package org.lodestone.generative;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lodestone.generative.check.Lags;
import org.lodestone.generative.check.Profile;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.ising.Site;
import org.lodestone.ising.Window;
import org.lodestone.layers.Decomposition;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;

class ProfileTest {
    private static final Workers WORKERS = Workers.of(2);

    @Test
    void spinsAndStacksAreThePapers() {
        Alphabet ternary = new Alphabet(3);
        assertThat(new float[] {ternary.spin(0), ternary.spin(1), ternary.spin(2)})
                .containsExactly(-1, 0, 1);
        // 200 is 021102 in base 3.
        Stack stack = new Stack(ternary, 8, List.of(2, 3, 6));
        Image packed = stack.pack(Image.of(1, 1, 8, (_, _) -> 200));
        assertThat(packed.get(0, 0)).isEqualTo(0b10_01_10);
        assertThat(stack.unpack(packed).get(0, 0)).isEqualTo(2 * 81 + 27 + 2);
        assertThat(new Stack(ternary, 8, List.of(1, 2))
                        .unpack(Image.of(1, 1, 4, (_, _) -> 0b10_10))
                        .get(0, 0))
                .isEqualTo(255);
        assertThatThrownBy(() -> new Stack(ternary, 8, List.of(7))).hasMessageContaining("only 6 layers in base 3");
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 16", "65, 2, 129", "23, 3, 200", "30, 5, 64"})
    void momentsOfSamplesAreTheirPlainMeans(int spins, int base, int count) {
        Random random = new Random(1);
        Digits samples = Truth.digits(Truth.named(spins), base, count, (_, _) -> random.nextInt(base));
        List<double[]> rows = IntStream.range(0, count)
                .mapToObj(row -> Truth.spins(samples, row))
                .toList();
        Profile profile = Profile.of(samples, false, WORKERS);
        for (int k = 0; k < spins * spins; k++) {
            int i = k / spins;
            int j = k % spins;
            assertThat(profile.correlations().mean(i))
                    .isCloseTo(rows.stream().mapToDouble(s -> s[i]).sum() / count, within(1e-12));
            assertThat(profile.correlations().product(i, j))
                    .isCloseTo(rows.stream().mapToDouble(s -> s[i] * s[j]).sum() / count, within(1e-12));
        }
        double[] sums = new double[spins * (base - 1) + 1];
        rows.forEach(row -> sums[(int) Math.round((Arrays.stream(row).sum() + spins) * (base - 1) / 2)] += 1.0 / count);
        assertThat(profile.sums().stream().mapToDouble(share -> share).toArray())
                .containsExactly(sums, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"2, 97", "3, 76", "5, 140"})
    void momentsOfAnImageAreTheirPlainMeans(int base, int width) {
        Random random = new Random(2);
        Image image = Image.of(width, 20, 8, (_, _) -> random.nextInt(256));
        Stencil stencil = Stencil.of(new Window.Neighbourhood(8, List.of(2, 4), 1.5), new Alphabet(base))
                .widened(6);
        Decomposition digits = new Decomposition(base, 8);
        Correlations moments = Lags.correlations(stencil.stack().pack(image), stencil);
        for (int k = 0; k < stencil.size(); k++) {
            Stencil.Link link = stencil.links().get(k);
            double sum = 0;
            for (int y = 6; y < 14; y++) {
                for (int x = 6; x < width - 6; x++) {
                    sum += Truth.spin(digits.digit(image.get(x, y), 4), base)
                            * Truth.spin(
                                    digits.digit(image.get(x + link.dx(), y + link.dy()), 2 + 2 * link.layer()), base);
                }
            }
            assertThat(moments.product(1, k)).isCloseTo(sum / 8 / (width - 12), within(1e-12));
            assertThat(Double.isNaN(moments.product(0, k))).isEqualTo(link.layer() == 1);
        }
    }

    @Test
    void windowsHoldTheDigitsOfTheirPixels() {
        Image image = Image.of(3, 3, 8, (x, y) -> 23 * x + 67 * y + 5);
        Alphabet alphabet = new Alphabet(5);
        for (Window window :
                List.of(new Window.Patch(8, List.of(2, 4), 3), new Window.Neighbourhood(8, List.of(2, 4), 1))) {
            Ensemble packed = Stack.of(window, alphabet).pack(Ensemble.of(List.of(image)));
            Digits samples = Digits.plan(new Study(packed), packed.frames(), window, alphabet, 1)
                    .get();
            for (int spin = 0; spin < window.spins(); spin++) {
                Site site = window.sites().get(spin);
                assertThat(samples.digit(0, spin))
                        .isEqualTo(image.get(site.x(), site.y()) / (site.layer() == 2 ? 25 : 1) % 5);
            }
        }
    }

    @Test
    void stripesHaveOneBitAndAllTheirPowerInOneRing() {
        Window.Patch patch = new Window.Patch(1, List.of(1), 4);
        Digits stripes = Truth.digits(patch, 2, 1600, (sample, spin) -> (sample + spin) % 2);
        Profile profile = Profile.of(stripes, false, WORKERS);
        assertThat(profile.entropies())
                .hasSize(2)
                .allSatisfy(entropy -> assertThat(entropy.bits()).isCloseTo(1, within(1e-3)));
        // All 16 units are in the mode (2, 0), and ring 2 has six modes.
        assertThat(profile.spectrum(1).stream()
                        .mapToDouble(Profile.Power::power)
                        .toArray())
                .containsExactly(new double[] {0, 16.0 / 6}, within(1e-9));
        assertThat(stripes.corner(2).image(1)).isEqualTo(Image.of(2, 2, 1, (x, _) -> 1 - x));
    }

    @Test
    void negativesAreCountedForASymmetricModel() {
        Profile profile = Profile.of(Truth.digits(Truth.named(4), 3, 1600, (_, _) -> 2), true, WORKERS);
        assertThat(profile.correlations().mean(0)).isZero();
        assertThat(List.of(profile.sums().getFirst(), profile.sums().getLast())).containsOnly(0.5);
        assertThat(profile.entropies().getFirst().bits()).isCloseTo(1, within(1e-3));
    }

    @Test
    void thinningKeepsEveryGroup() {
        Digits thinned = Truth.digits(Truth.named(70), 2, 1600, (sample, spin) -> spin == 69 ? sample / 100 % 2 : 0)
                .thinned(160);
        assertThat(thinned.size()).isEqualTo(160);
        assertThat(IntStream.range(0, 160)).allMatch(sample -> thinned.digit(sample, 69) == sample / 10 % 2);
    }
}
