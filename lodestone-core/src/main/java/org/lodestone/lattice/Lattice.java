package org.lodestone.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lodestone.LodestoneException;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/**
 * Layers of spins on a periodic lattice of any size, with any {@link Link}s, sampled by heat bath. Use it from one thread.
 *
 * <pre>{@code
 * List<Link> links = List.of(new Link(0, 0, 1, 0, 0.4), new Link(0, 0, 0, 1, 0.4));
 * Lattice lattice = new Lattice(256, 256, new double[] {0}, links, seed);
 * lattice.sweep(1);
 * BitPlane image = lattice.plane(0);
 * }</pre>
 *
 * <p>Spins of a row that are a period apart do not interact. Each row is stored sorted by x modulo that period, so such
 * spins are contiguous, and so are their neighbours. A halo of copies around each layer stands in for the wrap.
 */
public final class Lattice {
    /** What the spins at one x modulo the period feel, as offsets from their own places. */
    private record Stencil(int[] offsets, float[] weights, float bias) {}

    private final int width;
    private final int height;
    private final int period;
    private final int haloColumns;
    private final int haloRows;
    private final int phaseLength;
    private final int rowLength;
    private final long everyPeriod;
    private final int[] slots;
    private final Stencil[][] stencils;
    private final float[] spins;
    private final float[] fields;
    private final HeatBath bath;

    /** Starts from random spins. There is one layer for each of the {@code biases}, which are the fields h. */
    public Lattice(int width, int height, double[] biases, List<Link> links, Seed seed) {
        this.width = width;
        this.height = height;
        List<Link> felt = new ArrayList<>();
        for (Link link : links) {
            Link near = link.wrapped(width, height);
            // A link that wraps onto its own spin adds only a constant to the energy.
            if (near.weight() != 0 && !(near.isAlongRow() && near.dx() == 0)) {
                felt.addAll(List.of(near, near.reversed()));
            }
        }
        period = 1
                + felt.stream()
                        .filter(Link::isAlongRow)
                        .mapToInt(Link::dx)
                        .max()
                        .orElse(0);
        haloColumns = felt.stream().mapToInt(Link::dx).max().orElse(0);
        haloRows = felt.stream().mapToInt(Link::dy).max().orElse(0);
        phaseLength = Math.ceilDiv(width + 2 * haloColumns, period);
        rowLength = period * phaseLength;
        long length = (long) biases.length * (height + 2 * haloRows) * rowLength + HeatBath.PADDING;
        if (length >= Integer.MAX_VALUE) {
            throw new LodestoneException(biases.length + " layers of " + width + " x " + height
                    + " spins are more than one lattice can hold. Use a smaller size");
        }
        long comb = 0;
        for (int bit = 0; bit < Long.SIZE; bit += period) {
            comb |= 1L << bit;
        }
        everyPeriod = comb;
        slots = new int[width + 2 * haloColumns];
        Arrays.setAll(slots, i -> i % period * phaseLength + i / period);
        spins = new float[(int) length];
        fields = new float[width + HeatBath.PADDING];
        bath = new HeatBath(seed);
        stencils = new Stencil[biases.length][period];
        for (int layer = 0; layer < biases.length; layer++) {
            for (int phase = 0; phase < period; phase++) {
                stencils[layer][phase] = stencil(felt, layer, phase, biases[layer]);
            }
        }
        sweep(0);
    }

    private Stencil stencil(List<Link> felt, int layer, int x, double bias) {
        List<Link> own = felt.stream().filter(link -> link.from() == layer).toList();
        int[] offsets = new int[own.size()];
        float[] weights = new float[own.size()];
        for (int k = 0; k < offsets.length; k++) {
            Link link = own.get(k);
            offsets[k] = row(link.to(), link.dy()) + slot(x + link.dx()) - row(layer, 0) - slot(x);
            weights[k] = (float) link.weight();
        }
        return new Stencil(offsets, weights, (float) bias);
    }

    private int row(int layer, int y) {
        return (layer * (height + 2 * haloRows) + haloRows + y) * rowLength;
    }

    private int slot(int x) {
        return slots[x + haloColumns];
    }

    /** Draws every spin once, with all couplings and fields multiplied by β. */
    public void sweep(double beta) {
        for (int layer = 0; layer < stencils.length; layer++) {
            sweep(layer, beta);
        }
    }

    /** Draws every spin of one layer once, given the other layers. */
    public void sweep(int layer, double beta) {
        for (int y = 0; y < height; y++) {
            sweepRow(stencils[layer], row(layer, y), (float) beta);
            wrapRow(layer, y);
        }
    }

    private void sweepRow(Stencil[] phases, int row, float beta) {
        int whole = width / period;
        // Columns past the last whole period would meet the first ones across the wrap, so they go one by one.
        for (int step = 0; step < period + width % period; step++) {
            boolean together = step < period;
            Stencil stencil = phases[together ? step : step - period];
            int at = row + slot(together ? step : (whole - 1) * period + step);
            int count = together ? whole : 1;
            HeatBath.fields(spins, at, stencil.offsets, stencil.weights, stencil.bias, fields, count);
            bath.draw(fields, beta, spins, at, count);
            wrapColumns(row);
        }
    }

    private void wrapColumns(int row) {
        for (int x = 0; x < haloColumns; x++) {
            spins[row + slot(width + x)] = spins[row + slot(x)];
            spins[row + slot(-1 - x)] = spins[row + slot(width - 1 - x)];
        }
    }

    private void wrapRow(int layer, int y) {
        if (y < haloRows) {
            System.arraycopy(spins, row(layer, y), spins, row(layer, y + height), rowLength);
        }
        if (y >= height - haloRows) {
            System.arraycopy(spins, row(layer, y), spins, row(layer, y - height), rowLength);
        }
    }

    /** A copy of one layer, with 1 for +1. */
    public BitPlane plane(int layer) {
        int stride = BitPlane.stride(width);
        long[] words = new long[stride * height];
        for (int y = 0; y < height; y++) {
            for (int word = 0; word < stride; word++) {
                words[y * stride + word] = pack(row(layer, y), word * Long.SIZE);
            }
        }
        return BitPlane.wrap(width, height, words);
    }

    private long pack(int row, int x) {
        int count = Math.min(Long.SIZE, width - x);
        long word = 0;
        for (int first = 0; first < Math.min(period, count); first++) {
            long places = everyPeriod << first & -1L >>> -count;
            word |= Long.expand(HeatBath.signs(spins, row + slot(x + first), Long.bitCount(places)), places);
        }
        return word;
    }

    /** Replaces one layer by a plane of the lattice's size. */
    public void set(int layer, BitPlane plane) {
        if (plane.width() != width || plane.height() != height) {
            throw new IllegalArgumentException("the plane is " + plane.width() + " x " + plane.height()
                    + ", but the lattice is " + width + " x " + height);
        }
        for (int y = 0; y < height; y++) {
            int row = row(layer, y);
            for (int x = 0; x < width; x++) {
                spins[row + slot(x)] = 2 * plane.get(x, y) - 1;
            }
            wrapColumns(row);
            wrapRow(layer, y);
        }
    }
}
