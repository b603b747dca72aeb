package org.lodestone.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

@Tag("kernel")
class LatticeTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void noiseIsTheLogisticQuantile() {
        long[] words = random.longs(RandomWords.BLOCK).toArray();
        words[0] = 0x7FFFFFFF_00000000L;
        float[] noise = new float[2 * words.length];
        HeatBath.logistic(words, noise);

        for (int i = 0; i < noise.length; i++) {
            int bits = (int) (words[i / 2] >>> (32 * (i % 2)));
            double u = (bits & Integer.MAX_VALUE | 1) * 0x1p-32;
            assertThat((double) noise[i]).isCloseTo((bits < 0 ? -0.5 : 0.5) * Math.log((1 - u) / u), within(2e-6));
        }
    }

    /** The twin visits one spin at a time, so it also shows that spins drawn together never interact. */
    @Test
    void equalsOneSpinAtATimeAtAnySize() {
        double[] biases = {0.25, -0.125};
        List<Link> links = new ArrayList<>(List.of(new Link(0, 0, 2, 0, 0.5), new Link(1, 0, 0, 0, -0.25)));
        for (int k = 0; k < 14; k++) {
            int dy = random.nextInt(1, 3);
            links.add(new Link(k % 2, k / 2 % 2, random.nextInt(-3, 4), dy, random.nextInt(-8, 9) / 16.0));
        }
        for (int width : new int[] {5, 6, 7, 31, 64, 65, 200}) {
            int height = 3 + width % 4;
            Lattice lattice = new Lattice(width, height, biases, links, new Seed(width));
            HeatBath bath = new HeatBath(new Seed(width));
            float[][] spins = new float[2][width * height];
            for (int sweep = 0; sweep < 4; sweep++) {
                for (int layer = 0; layer < 2; layer++) {
                    for (int y = 0; y < height; y++) {
                        for (int x : order(width)) {
                            float[] field = {(float) (biases[layer] + field(links, spins, layer, x, y, width))};
                            bath.draw(field, sweep == 0 ? 0 : 0.5f, spins[layer], y * width + x, 1);
                        }
                    }
                }
            }
            for (int sweep = 1; sweep < 4; sweep++) {
                lattice.set(1, lattice.plane(1));
                lattice.sweep(0.5);
            }
            for (int layer = 0; layer < 2; layer++) {
                float[] expected = spins[layer];
                assertThat(lattice.plane(layer).toImage())
                        .isEqualTo(Image.of(width, height, 1, (x, y) -> expected[y * width + x] > 0 ? 1 : 0));
            }
        }
    }

    private static List<Integer> order(int width) {
        List<Integer> order = new ArrayList<>();
        int whole = width / 3;
        for (int i = 0; i < width; i++) {
            order.add(i < 3 * whole ? i % whole * 3 + i / whole : i);
        }
        return order;
    }

    private static double field(List<Link> links, float[][] spins, int layer, int x, int y, int width) {
        int height = spins[0].length / width;
        double field = 0;
        for (Link link : links) {
            for (Link end : List.of(link, link.reversed())) {
                int site = Math.floorMod(y + end.dy(), height) * width + Math.floorMod(x + end.dx(), width);
                field += end.from() == layer ? end.weight() * spins[end.to()][site] : 0;
            }
        }
        return field;
    }
}
