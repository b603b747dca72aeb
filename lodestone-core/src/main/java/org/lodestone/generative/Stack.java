package org.lodestone.generative;

import java.io.Serializable;
import java.util.List;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.ising.Window;
import org.lodestone.layers.Decomposition;

/**
 * The layers of an image that a model describes. Between images and models they travel as one packed image, whose
 * pixels hold the layers' digits side by side, the top layer's highest.
 *
 * @param depth that of the images, which gives the layers their meaning
 * @param layers in rising order
 */
public record Stack(Alphabet alphabet, int depth, List<Integer> layers) implements Serializable {
    public Stack {
        layers = List.copyOf(layers);
        int length = new Decomposition(alphabet.base(), depth).length();
        if (layers.getLast() > length) {
            throw new IllegalArgumentException("images of depth " + depth + " have only " + length + " layers in base "
                    + alphabet.base() + ", and so no layer " + layers.getLast());
        }
        if (layers.size() * alphabet.bits() > Image.MAX_DEPTH) {
            throw new IllegalArgumentException("a model holds at most " + Image.MAX_DEPTH / alphabet.bits()
                    + " layers in base " + alphabet.base() + ", not " + layers.size());
        }
    }

    public static Stack of(Window window, Alphabet alphabet) {
        return new Stack(alphabet, window.depth(), window.layers());
    }

    public int size() {
        return layers.size();
    }

    public int packedDepth() {
        return size() * alphabet.bits();
    }

    /** The depth of what {@link #unpack} gives. */
    public int unpackedDepth() {
        return size() == 1 ? alphabet.bits() : depth;
    }

    /** Where the digit of the layer at {@code index} starts in a packed pixel. */
    public int shift(int index) {
        return (size() - 1 - index) * alphabet.bits();
    }

    public int digit(int packed, int index) {
        return packed >> shift(index) & ((1 << alphabet.bits()) - 1);
    }

    public Image pack(Image image) {
        Decomposition decomposition = new Decomposition(alphabet.base(), depth);
        return image.map(packedDepth(), value -> {
            int packed = 0;
            for (int layer : layers) {
                packed = packed << alphabet.bits() | decomposition.digit(value, layer);
            }
            return packed;
        });
    }

    public Ensemble pack(Ensemble images) {
        return Ensemble.of(packedDepth(), images.frames(), index -> pack(images.image(index)));
    }

    /**
     * The image that a packed one stands for. One layer is its digits. Several are put together by Saremi's Eq. 1, with
     * the other layers 0; a sum that the depth cannot hold, as can happen in a base that is no power of 2, is white.
     */
    public Image unpack(Image packed) {
        return size() == 1 ? packed : packed.map(depth, pixel -> value(pixel, 0));
    }

    /** What the digits of a packed pixel add up to, from the layer at an index down. */
    public int value(int packed, int from) {
        Decomposition decomposition = new Decomposition(alphabet.base(), depth);
        int sum = 0;
        for (int index = from; index < size(); index++) {
            sum += digit(packed, index) * decomposition.weight(layers.get(index));
        }
        return Math.min(sum, (1 << depth) - 1);
    }
}
