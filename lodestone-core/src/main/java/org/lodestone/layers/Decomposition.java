package org.lodestone.layers;

import java.io.Serializable;
import java.util.Collection;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;

/**
 * Pixels of a given depth written as digits in a base (Saremi, Eq. 1). Layer 1 holds the top digit.
 *
 * <pre>{@code
 * Decomposition ternary = new Decomposition(3, 8);   // six layers, since 3^6 ≥ 2^8
 * ternary.digit(200, 2);                             // 2, since 200 is 021102 in base 3
 * }</pre>
 */
public record Decomposition(int base, int depth) implements Serializable {
    public static final int MAX_BASE = 1 << Image.MAX_DEPTH;

    public Decomposition {
        if (base < 2 || base > MAX_BASE) {
            throw new IllegalArgumentException("base is " + base + ", but must be from 2 to " + MAX_BASE);
        }
    }

    /** L, the least number of digits that hold every value of the depth. */
    public int length() {
        int length = 1;
        for (long span = base; span < 1L << depth; span *= base) {
            length++;
        }
        return length;
    }

    /** What a digit of the layer is worth: b^(L − λ). */
    public int weight(int layer) {
        if (layer < 1 || layer > length()) {
            throw new IllegalArgumentException("layer is " + layer + ", but must be from 1 to " + length());
        }
        return Math.powExact(base, length() - layer);
    }

    /** λ*, the place of the layer on the scale of the binary layers. */
    public double star(int layer) {
        return depth - (length() - layer) * (Math.log(base) / Math.log(2));
    }

    /** The layer whose λ* is nearest to a binary layer. */
    public int nearest(int binaryLayer) {
        return Math.clamp(Math.round(length() - (depth - binaryLayer) * Math.log(2) / Math.log(base)), 1, length());
    }

    public int digit(int value, int layer) {
        return value / weight(layer) % base;
    }

    /** The image of one layer's digits. */
    public Image layer(Image image, int layer) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(base - 1);
        return image.map(bits, value -> digit(value, layer));
    }

    /** The sum of the chosen layers, each at its weight. All of them give the image back. */
    public Image rebuild(Image image, Collection<Integer> layers) {
        return image.map(depth, part(layers));
    }

    /** 1 − ‖image − rebuilt‖² / ‖image‖²: the paper's S for one layer, and its A for the top layers. */
    public double share(Image image, Collection<Integer> layers) {
        Histogram histogram = image.histogram();
        IntUnaryOperator part = part(layers);
        double missed = 0;
        double norm = 0;
        for (int i = 0; i < histogram.distinct(); i++) {
            double value = histogram.level(i);
            double rest = value - part.applyAsInt(histogram.level(i));
            missed += histogram.count(i) * rest * rest;
            norm += histogram.count(i) * value * value;
        }
        return 1 - missed / norm;
    }

    private IntUnaryOperator part(Collection<Integer> layers) {
        int[] weights = layers.stream().distinct().mapToInt(this::weight).toArray();
        return value -> IntStream.of(weights)
                .map(weight -> value / weight % base * weight)
                .sum();
    }
}
