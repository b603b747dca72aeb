package org.lodestone.generative.lattice;

import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stack;
import org.lodestone.generative.Stencil;
import org.lodestone.generative.chain.LatticeChain;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.layers.Decomposition;
import org.lodestone.stats.Seed;

/**
 * A real image whose top layers are kept, and whose lower layers are drawn given them.
 *
 * @param kept the image with only its top layers
 * @param filled that, with the model's layers below them; any layers below the model's stay 0
 */
public record Filling(Image original, Image kept, Image filled, List<Layer> layers) {
    /**
     * One drawn layer beside the real one.
     *
     * @param agreement the share of the pixels at which their digits are the same
     * @param chance what that would be if the drawn layer were shuffled
     */
    public record Layer(int layer, double agreement, double chance) {}

    /** The memory that filling an image takes. */
    public static long bytes(Stencil stencil, Frame frame) {
        return LatticeChain.bytes(stencil, side(stencil, frame.width(), frame.height()));
    }

    /** A periodic lattice would join opposite edges, so the image is continued by its mirror image for a way. */
    private static int side(Stencil stencil, int width, int height) {
        return Math.max(width, height) + 2 * stencil.reach();
    }

    /** Keeps the layers down to {@code keep}. The model must have a layer below that, and the image's depth. */
    public static Filling of(Image image, Magnet magnet, int keep, int sweeps, Seed seed) {
        Stack stack = magnet.stack();
        int held = (int) stack.layers().stream().filter(layer -> layer <= keep).count();
        int margin = magnet.stencil().reach();
        int side = side(magnet.stencil(), image.width(), image.height());
        Image packed = stack.pack(image);
        LatticeChain chain = new LatticeChain(magnet.stencil(), side, seed.random());
        chain.load(
                Image.of(
                        side,
                        side,
                        packed.depth(),
                        (x, y) ->
                                packed.get(mirrored(x - margin, image.width()), mirrored(y - margin, image.height()))),
                held);
        int together = magnet.isCascade() ? 1 : stack.size() - held;
        for (int from = held; from < stack.size(); from += together) {
            chain.use(magnet, from, from + together);
            chain.sweep(sweeps);
        }
        Image lattice = chain.packed();
        Image drawn =
                Image.of(image.width(), image.height(), packed.depth(), (x, y) -> lattice.get(x + margin, y + margin));
        Decomposition decomposition = new Decomposition(stack.alphabet().base(), stack.depth());
        Image kept = decomposition.rebuild(
                image, IntStream.rangeClosed(1, keep).boxed().toList());
        Image below = drawn.map(stack.depth(), value -> stack.value(value, held));
        int white = (1 << stack.depth()) - 1;
        return new Filling(
                image,
                kept,
                Image.of(
                        image.width(),
                        image.height(),
                        stack.depth(),
                        (x, y) -> Math.min(white, kept.get(x, y) + below.get(x, y))),
                IntStream.range(held, stack.size())
                        .mapToObj(index -> compare(stack, index, packed, drawn))
                        .toList());
    }

    private static int mirrored(int coordinate, int length) {
        int folded = Math.floorMod(coordinate, 2 * length);
        return Math.min(folded, 2 * length - 1 - folded);
    }

    private static Layer compare(Stack stack, int index, Image real, Image drawn) {
        double[] ofReal = new double[stack.alphabet().base()];
        double[] ofDrawn = new double[ofReal.length];
        double same = 0;
        double pixels = real.pixels().length;
        for (int at = 0; at < real.pixels().length; at++) {
            int digit = stack.digit(real.pixels()[at], index);
            int other = stack.digit(drawn.pixels()[at], index);
            ofReal[digit]++;
            ofDrawn[other]++;
            same += digit == other ? 1 : 0;
        }
        double chance = IntStream.range(0, ofReal.length)
                .mapToDouble(digit -> ofReal[digit] * ofDrawn[digit])
                .sum();
        return new Layer(stack.layers().get(index), same / pixels, chance / pixels / pixels);
    }
}
