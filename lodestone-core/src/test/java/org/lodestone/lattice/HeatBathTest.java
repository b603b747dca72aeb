package org.lodestone.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

@Tag("kernel")
class HeatBathTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void noiseIsTheLogisticQuantile() {
        long[] words = random.longs(RandomWords.BLOCK).toArray();
        words[0] = 0x7FFFFFFF_00000000L;
        float[] noise = new float[2 * words.length];
        HeatBath.logistic(words, noise, 0);

        for (int i = 0; i < noise.length; i++) {
            int bits = (int) (words[i / 2] >>> (32 * (i % 2)));
            double u = ((bits & Integer.MAX_VALUE) | 1) * 0x1p-32;
            assertThat((double) noise[i]).isCloseTo((bits < 0 ? -0.5 : 0.5) * Math.log((1 - u) / u), within(2e-6));
        }
    }

    /** The twin visits one spin at a time, so it also shows that spins drawn together never interact. */
    @Test
    void equalsOneSpinAtATimeAtAnySize() {
        Couplings couplings = new Couplings(0.25, -0.125, 0.1875, 0.0625, -0.25);
        for (int width : new int[] {5, 6, 7, 31, 64, 65, 200}) {
            int height = 5 + width % 3;
            Lattice lattice = new Lattice(width, height, couplings);
            BitPlane start = lattice.random(new Seed(width));
            Sampler sampler = Algorithm.HEAT_BATH.start(lattice, start, new Seed(1));
            RandomWords words = new RandomWords(new Seed(1));
            float[] noise = new float[3 * width * height + 2 * RandomWords.BLOCK];
            for (int at = 0; at < 3 * width * height; at += 2 * RandomWords.BLOCK) {
                words.take(RandomWords.BLOCK);
                HeatBath.logistic(words.block(), noise, at);
            }
            int used = 0;
            float[] spins = new float[width * height];
            for (int i = 0; i < spins.length; i++) {
                spins[i] = 2 * start.get(i % width, i / width) - 1;
            }
            for (int sweep = 0; sweep < 3; sweep++) {
                sampler.sweep();
                for (int y = 0; y < height; y++) {
                    for (int i = 0, whole = width / 3; i < width; i++) {
                        int x = i < 3 * whole ? i % whole * 3 + i / whole : i;
                        spins[y * width + x] = Enumeration.field(lattice, spins, x, y) + noise[used++] > 0 ? 1 : -1;
                    }
                }
            }
            assertThat(sampler.spins().toImage())
                    .isEqualTo(Image.of(width, height, 1, (x, y) -> spins[y * width + x] > 0 ? 1 : 0));
        }
    }
}
