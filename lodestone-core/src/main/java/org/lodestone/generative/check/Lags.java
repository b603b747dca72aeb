package org.lodestone.generative.check;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.generative.Alphabet;
import org.lodestone.generative.Correlations;
import org.lodestone.generative.Stencil;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;
import org.lodestone.ising.Spins;

/**
 * One layer of an image, shifted by every step along a row that a stencil has, so that its sum of products with another
 * layer at any displacement is a count of bits. Only pixels whose whole stencil is in the image are centres.
 */
public final class Lags {
    private final int reach;
    private final int stride;
    private final int rows;
    private final long centres;

    /** By step along the row, from −reach, then by bit of the digit. */
    private final long[][][] planes;

    /** By step along the row: the sum of the digits before each row. */
    private final long[][] sums;

    /** The layer's digits are the binary layers of an image from {@code firstBit} on, counted from 1. */
    public Lags(Image image, int firstBit, Stencil stencil) {
        reach = stencil.reach();
        int columns = image.width() - 2 * reach;
        rows = image.height() - 2 * reach;
        stride = BitPlane.stride(columns);
        centres = (long) rows * columns;
        planes = new long[2 * reach + 1][0][];
        sums = new long[planes.length][0];
        List<BitPlane> bits = IntStream.range(0, stencil.stack().alphabet().bits())
                .mapToObj(bit -> image.layer(firstBit + bit))
                .toList();
        stencil.links().stream().mapToInt(link -> link.dx() + reach).distinct().forEach(x -> {
            planes[x] = bits.stream().map(bit -> shifted(bit, x, columns)).toArray(long[][]::new);
            sums[x] = new long[image.height() + 1];
            for (int y = 0; y < image.height(); y++) {
                sums[x][y + 1] = sums[x][y] + Alphabet.sum(planes[x], y * stride, stride);
            }
        });
    }

    private long[] shifted(BitPlane plane, int left, int columns) {
        long[] words = new long[stride * plane.height()];
        for (int y = 0; y < plane.height(); y++) {
            long start = (long) y * plane.stride() * Long.SIZE + left;
            for (int x = 0; x < columns; x += Long.SIZE) {
                words[y * stride + x / Long.SIZE] =
                        Spins.bits(plane.words(), start + x, Math.min(Long.SIZE, columns - x));
            }
        }
        return words;
    }

    /** The moments of a packed image, whose sides must exceed twice the stencil's reach. */
    public static Correlations correlations(Image packed, Stencil stencil) {
        int bits = stencil.stack().alphabet().bits();
        return correlations(
                IntStream.range(0, stencil.stack().size())
                        .mapToObj(index -> new Lags(packed, 1 + index * bits, stencil))
                        .toList(),
                0,
                stencil);
    }

    /** The moments of some top layers, from the one at index {@code from} on. Each has those with itself and the layers above; the rest are NaN. */
    public static Correlations correlations(List<Lags> layers, int from, Stencil stencil) {
        Alphabet alphabet = stencil.stack().alphabet();
        double[] means = new double[stencil.stack().size()];
        double[] products = new double[means.length * stencil.size()];
        Arrays.fill(means, Double.NaN);
        Arrays.fill(products, Double.NaN);
        for (int target = from; target < layers.size(); target++) {
            Lags centre = layers.get(target);
            means[target] = alphabet.mean(centre.sum(0, 0), centre.centres);
            for (int k = 0; k < stencil.size(); k++) {
                Stencil.Link link = stencil.links().get(k);
                if (link.layer() <= target) {
                    products[target * stencil.size() + k] = centre.product(layers.get(link.layer()), link, alphabet);
                }
            }
        }
        return new Correlations(means, products, layers.getFirst().centres);
    }

    private long sum(int dx, int dy) {
        return sums[reach + dx][reach + dy + rows] - sums[reach + dx][reach + dy];
    }

    private double product(Lags other, Stencil.Link link, Alphabet alphabet) {
        long dot = Alphabet.dot(
                planes[reach],
                reach * stride,
                other.planes[reach + link.dx()],
                (reach + link.dy()) * stride,
                rows * stride);
        return alphabet.product(dot, sum(0, 0), other.sum(link.dx(), link.dy()), centres);
    }
}
