package org.lodestone.generative;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Site;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.study.Study;

/**
 * {@link Samples} of spins in any base. The digit of spin i is the {@link Alphabet#bits()} bits from i × bits on, the
 * lowest first, so binary samples are shared as they are.
 *
 * @param bounds the first row of each group, and then the number of rows
 * @param resamplable false if the groups say nothing of how the data varies
 */
public record Digits(Layout layout, Alphabet alphabet, Spins bits, List<Integer> bounds, boolean resamplable)
        implements Serializable {
    public Digits {
        bounds = List.copyOf(bounds);
    }

    public static Digits of(Samples samples) {
        return new Digits(samples.layout(), Alphabet.BINARY, samples.spins(), samples.bounds(), samples.resamplable());
    }

    /** Plans to draw windows from a study of these frames, whose images {@link Stack#pack} has packed. */
    public static Supplier<Digits> plan(Study packed, List<Frame> frames, Window window, Alphabet alphabet, int count) {
        int bits = alphabet.bits();
        List<Integer> planes = IntStream.rangeClosed(1, packed.depth()).boxed().toList();
        Window binary = window instanceof Window.Neighbourhood tied
                ? new Window.Neighbourhood(packed.depth(), planes, tied.radius())
                : new Window.Patch(packed.depth(), planes, window.side());
        List<Site> sources = binary.sites();
        int[] order = window.sites().stream()
                .flatMapToInt(site -> IntStream.range(0, bits)
                        .map(bit -> sources.indexOf(new Site(
                                (window.layers().indexOf(site.layer()) + 1) * bits - bit, site.x(), site.y()))))
                .toArray();
        Supplier<Samples> drawn = packed.plan(new WindowSampler(binary, count, frames, packed.seed()));
        return () -> {
            Samples samples = drawn.get();
            Spins digits = bits == 1 ? samples.spins() : pick(samples.spins(), order);
            return new Digits(window, alphabet, digits, samples.bounds(), samples.resamplable());
        };
    }

    private static Spins pick(Spins from, int[] order) {
        Spins picked = Spins.builder(order.length, from.samples()).build(from.samples());
        long[] source = from.words();
        long[] words = picked.words();
        for (int sample = 0, in = 0, out = 0; sample < from.samples(); sample++) {
            for (int bit = 0; bit < order.length; bit++) {
                words[out + (bit >> 6)] |= (source[in + (order[bit] >> 6)] >>> order[bit] & 1) << bit;
            }
            in += from.stride();
            out += picked.stride();
        }
        return picked;
    }

    /** Each part is a group. */
    public static Digits of(Layout layout, Alphabet alphabet, List<long[]> parts) {
        int width = layout.spins() * alphabet.bits();
        int stride = Spins.stride(width);
        List<Integer> bounds = new ArrayList<>(List.of(0));
        parts.forEach(part -> bounds.add(bounds.getLast() + part.length / stride));
        long[] words = new long[bounds.getLast() * stride];
        for (int i = 0; i < parts.size(); i++) {
            System.arraycopy(parts.get(i), 0, words, bounds.get(i) * stride, parts.get(i).length);
        }
        return new Digits(layout, alphabet, Spins.wrap(width, words), bounds, true);
    }

    /** Binary digits as the samples of a fit. */
    public Samples binary() {
        return new Samples(layout, bits, bounds, resamplable);
    }

    public int size() {
        return bits.samples();
    }

    public int groups() {
        return bounds.size() - 1;
    }

    public int digit(int sample, int spin) {
        return (int) run(sample, spin, 1);
    }

    /** The digits of so many consecutive spins side by side, in at most 64 bits. */
    public long run(int sample, int first, int count) {
        int width = alphabet.bits();
        return Spins.bits(
                bits.words(), (long) sample * bits.stride() * Long.SIZE + (long) first * width, count * width);
    }

    /** Writes a sample's σ to the start of an array. */
    public void spins(int sample, float[] into) {
        for (int spin = 0, spins = bits.spins() / alphabet.bits(); spin < spins; spin++) {
            into[spin] = alphabet.spin(digit(sample, spin));
        }
    }

    /** Some of the groups. */
    public Digits only(IntPredicate chosen) {
        int stride = bits.stride();
        return with(IntStream.range(0, groups())
                .filter(chosen)
                .mapToObj(g -> Arrays.copyOfRange(bits.words(), bounds.get(g) * stride, bounds.get(g + 1) * stride))
                .toList());
    }

    /** About so many of the samples at most, evenly spaced in each group. */
    public Digits thinned(int most) {
        if (size() <= most) {
            return this;
        }
        int stride = bits.stride();
        List<long[]> parts = new ArrayList<>();
        for (int group = 0; group < groups(); group++) {
            int from = bounds.get(group);
            long rows = (long) bounds.get(group + 1) - from;
            int kept = (int) Math.ceilDiv(rows * most, size());
            long[] words = new long[kept * stride];
            for (int row = 0; row < kept; row++) {
                System.arraycopy(
                        bits.words(), (from + (int) (row * rows / kept)) * stride, words, row * stride, stride);
            }
            parts.add(words);
        }
        return with(parts);
    }

    private Digits with(List<long[]> parts) {
        Digits joined = of(layout, alphabet, parts);
        return new Digits(layout, alphabet, joined.bits, joined.bounds, resamplable);
    }

    /** The top left corners of patches. */
    public Digits corner(int side) {
        Window.Patch patch = (Window.Patch) layout;
        Window.Patch corner = new Window.Patch(patch.depth(), patch.layers(), side);
        List<Site> sites = patch.sites();
        int width = alphabet.bits();
        int[] order = corner.sites().stream()
                .mapToInt(sites::indexOf)
                .flatMap(spin -> IntStream.range(spin * width, (spin + 1) * width))
                .toArray();
        return new Digits(corner, alphabet, pick(bits, order), bounds, resamplable);
    }

    /** A sample of a patch, as the image that it stands for. */
    public Image image(int sample) {
        Window.Patch patch = (Window.Patch) layout;
        Stack stack = Stack.of(patch, alphabet);
        int side = patch.side();
        return stack.unpack(Image.of(
                side,
                side,
                stack.packedDepth(),
                (x, y) -> IntStream.range(0, stack.size())
                        .map(index -> digit(sample, (index * side + y) * side + x) << stack.shift(index))
                        .sum()));
    }
}
