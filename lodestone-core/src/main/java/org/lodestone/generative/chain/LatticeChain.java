package org.lodestone.generative.chain;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stack;
import org.lodestone.generative.Stencil;
import org.lodestone.image.Image;

/**
 * A stack of square, periodic layers under tied couplings. Some layers are sampled and the rest are held, so the one
 * class draws a whole stack, or each layer given those above it.
 *
 * <pre>{@code
 * LatticeChain chain = new LatticeChain(magnet.stencil(), 256, seed.random());
 * chain.use(magnet, 0, 1);
 * chain.sweep(1000);
 * }</pre>
 */
public final class LatticeChain extends Chain {
    private final Stack stack;
    private final int side;
    private final int reach;

    /** Layers have margins of twice the reach, so that a flip near an edge can be spread from its images too. */
    private final int stride;

    /** Where each link is, from a site of the top layer. */
    private final int[] links;

    private final float[] selfCouplings;
    private final float[] biases;

    /** For each sampled layer, what a flip adds to the fields: one vector of weights at each offset. */
    private final int[][] stampOffsets;

    private final float[][] stampWeights;
    private int first;
    private int end;
    private int layer;
    private int row;

    /** Starts from independent, uniform spins. The side must exceed twice the stencil's reach. */
    public LatticeChain(Stencil stencil, int side, UniformRandomProvider random) {
        super(stencil.stack().alphabet(), length(stencil, side), random);
        this.side = side;
        stack = stencil.stack();
        reach = stencil.reach();
        stride = side + 4 * reach;
        links = stencil.links().stream()
                .mapToInt(link -> at(link.layer(), link.dx(), link.dy()) - at(0, 0, 0))
                .toArray();
        selfCouplings = new float[stack.size()];
        biases = new float[stack.size()];
        stampOffsets = new int[stack.size()][0];
        stampWeights = new float[stack.size()][0];
        fill(stack.size(), (_, _, _) -> randomSpin());
    }

    private static int length(Stencil stencil, int side) {
        if (side <= 2 * stencil.reach()) {
            throw new IllegalArgumentException(
                    "a side of " + side + " is within twice the reach of " + stencil.reach());
        }
        return Math.multiplyExact(stencil.stack().size(), Math.powExact(side + 4 * stencil.reach(), 2));
    }

    /** The memory of one chain. */
    public static long bytes(Stencil stencil, int side) {
        return 2L * Float.BYTES * stencil.stack().size() * Math.powExact(side + 4L * stencil.reach(), 2);
    }

    /** Sets so many of the top layers to those of a packed image. */
    public void load(Image packed, int layers) {
        fill(layers, (index, x, y) -> alphabet.spin(stack.digit(packed.get(x, y), index)));
    }

    private interface Source {
        float spin(int layer, int x, int y);
    }

    private void fill(int layers, Source source) {
        for (int index = 0; index < layers; index++) {
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    spins[at(index, x, y)] = source.spin(index, x, y);
                }
            }
            wrap(index);
        }
    }

    /** From now on samples the layers at indices from {@code from} up to {@code to}, under these couplings. */
    public void use(Magnet magnet, int from, int to) {
        first = from;
        end = to;
        for (int index = from; index < to; index++) {
            int target = index;
            int[] felt = IntStream.range(0, links.length)
                    .filter(link -> link != target && magnet.coupling(target, link) != 0)
                    .toArray();
            float[] weights = new float[felt.length];
            int[] offsets = new int[felt.length];
            SortedMap<Integer, Float> sampled = new TreeMap<>();
            for (int k = 0; k < felt.length; k++) {
                weights[k] = (float) magnet.coupling(target, felt[k]);
                offsets[k] = links[felt[k]] - links[target];
                int other = magnet.stencil().links().get(felt[k]).layer();
                if (other >= from && other < to) {
                    sampled.put(offsets[k], weights[k]);
                }
            }
            selfCouplings[target] = (float) magnet.coupling(target, target);
            biases[target] = (float) magnet.field(target);
            cutStamp(target, sampled);
            for (int y = 0; y < side; y++) {
                Fields.combine(fields, at(target, 0, y), at(target, side, y), biases[target], weights, offsets, spins);
            }
        }
    }

    /** Covers the couplings, which are mutual, with as few vectors as will do. */
    private void cutStamp(int target, SortedMap<Integer, Float> couplings) {
        int[] offsets = new int[couplings.size()];
        float[] weights = new float[offsets.length * Fields.LANES];
        int last = -1;
        for (Map.Entry<Integer, Float> coupling : couplings.entrySet()) {
            if (last < 0 || coupling.getKey() >= offsets[last] + Fields.LANES) {
                offsets[++last] = coupling.getKey();
            }
            weights[last * Fields.LANES + coupling.getKey() - offsets[last]] = coupling.getValue();
        }
        stampOffsets[target] = Arrays.copyOf(offsets, last + 1);
        stampWeights[target] = weights;
    }

    /** Visits every sampled spin so many times. */
    public void sweep(int sweeps) {
        for (int sweep = 0; sweep < sweeps; sweep++) {
            for (layer = first; layer < end; layer++) {
                for (row = 0; row < side; row++) {
                    visit(at(layer, 0, row), at(layer, side, row), 1);
                }
            }
        }
        for (int index = first; index < end; index++) {
            wrap(index);
        }
    }

    @Override
    void spread(int at, float change) {
        int across = toImage(at - at(layer, 0, row));
        int down = toImage(row) * stride;
        stamp(at, change);
        if (across != 0) {
            stamp(at + across, change);
        }
        if (down != 0) {
            stamp(at + down, change);
            if (across != 0) {
                stamp(at + across + down, change);
            }
        }
    }

    /** The step to a coordinate's periodic image, if that is within reach of the lattice; else 0. */
    private int toImage(int coordinate) {
        return coordinate < reach ? side : coordinate >= side - reach ? -side : 0;
    }

    private void stamp(int at, float change) {
        Fields.scatter(fields, at, change, stampWeights[layer], stampOffsets[layer]);
    }

    @Override
    float selfCoupling(int at) {
        return selfCouplings[layer];
    }

    /** The mean of the sampled spins. */
    public double magnetization() {
        return meanOverSampled((at, _) -> spins[at]);
    }

    /** E for each sampled spin, in which a link to a held layer counts half, as one between sampled spins does. */
    public double energy() {
        return meanOverSampled(
                (at, index) -> -spins[at] * (fields[at] + biases[index] + selfCouplings[index] * spins[at]) / 2);
    }

    private interface Term {
        float of(int at, int layer);
    }

    private double meanOverSampled(Term term) {
        double sum = 0;
        for (int index = first; index < end; index++) {
            for (int y = 0; y < side; y++) {
                for (int at = at(index, 0, y), last = at + side; at < last; at++) {
                    sum += term.of(at, index);
                }
            }
        }
        return sum / (end - first) / side / side;
    }

    /** The spin at a link of the stencil around a pixel. */
    public float spin(int link, int x, int y) {
        return spins[at(0, x, y) + links[link]];
    }

    /** The rise in ln P if a spin of a sampled layer took another value. */
    public float gain(int index, int x, int y, float next) {
        int at = at(index, x, y);
        return gain(spins[at], next, fields[at], selfCouplings[index]);
    }

    /** The digits of the layer at an index, continued periodically for the stencil's reach on every side. */
    public Image withMargin(int index) {
        int wide = side + 2 * reach;
        short[] digits = new short[wide * wide];
        addDigits(index, reach, 0, digits);
        return Image.wrap(wide, wide, alphabet.bits(), digits);
    }

    /** Every layer, as {@link Stack} packs them. */
    public Image packed() {
        short[] digits = new short[side * side];
        for (int index = 0; index < stack.size(); index++) {
            addDigits(index, 0, stack.shift(index), digits);
        }
        return Image.wrap(side, side, stack.packedDepth(), digits);
    }

    private void addDigits(int index, int margin, int shift, short[] digits) {
        int wide = side + 2 * margin;
        for (int y = 0; y < wide; y++) {
            int from = at(index, -margin, y - margin);
            for (int x = 0; x < wide; x++) {
                digits[y * wide + x] |= (short) (alphabet.digit(spins[from + x]) << shift);
            }
        }
    }

    /** Fills a layer's margins with its opposite edges. */
    private void wrap(int index) {
        for (int y = 0; y < side; y++) {
            System.arraycopy(spins, at(index, side - reach, y), spins, at(index, -reach, y), reach);
            System.arraycopy(spins, at(index, 0, y), spins, at(index, side, y), reach);
        }
        int left = -2 * reach;
        System.arraycopy(spins, at(index, left, side - reach), spins, at(index, left, -reach), reach * stride);
        System.arraycopy(spins, at(index, left, 0), spins, at(index, left, side), reach * stride);
    }

    private int at(int index, int x, int y) {
        return (index * stride + y + 2 * reach) * stride + x + 2 * reach;
    }
}
