package org.lodestone.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/**
 * Heat-bath sweeps of a lattice of any size, row by row.
 *
 * <p>Spins of a row that are a period apart do not interact. Each row is stored sorted by x modulo that period, so such
 * spins are contiguous, and so are their neighbours. A halo of copies around the lattice stands in for the wrap.
 */
final class HeatBathSampler implements Sampler {
    private static final int HALO = 2;

    private final int width;
    private final int height;
    private final int period;
    private final int rowLength;
    private final long everyPeriod;

    /** The place in its row of each x, from −{@link #HALO}. */
    private final int[] slots;

    /** For each x modulo the period, where its neighbours are from its own place. */
    private final int[][] offsets;

    private final float[] weights;
    private final float bias;
    private final float[] spins;
    private final float[] fields;
    private final HeatBath bath;

    HeatBathSampler(Lattice lattice, Seed seed) {
        width = lattice.width();
        height = lattice.height();
        List<Link> felt = new ArrayList<>();
        int reach = 0;
        for (Link link : lattice.couplings().links()) {
            Link near = link.wrapped(width, height);
            // A link that wraps onto its own spin adds only a constant to the energy.
            if (near.dx() != 0 || near.dy() != 0) {
                felt.addAll(List.of(near, near.reversed()));
                reach = Math.max(reach, near.dy() == 0 ? Math.abs(near.dx()) : 0);
            }
        }
        period = reach + 1;
        int phaseLength = Math.ceilDiv(width + 2 * HALO, period);
        rowLength = period * phaseLength;
        long comb = 0;
        for (int bit = 0; bit < Long.SIZE; bit += period) {
            comb |= 1L << bit;
        }
        everyPeriod = comb;
        slots = new int[width + 2 * HALO];
        Arrays.setAll(slots, i -> i % period * phaseLength + i / period);
        offsets = new int[period][felt.size()];
        weights = new float[felt.size()];
        for (int k = 0; k < weights.length; k++) {
            Link link = felt.get(k);
            weights[k] = (float) link.weight();
            for (int x = 0; x < period; x++) {
                offsets[x][k] = link.dy() * rowLength + slot(x + link.dx()) - slot(x);
            }
        }
        bias = (float) lattice.couplings().field();
        spins = new float[(height + 2 * HALO) * rowLength + HeatBath.PADDING];
        fields = new float[width + HeatBath.PADDING];
        bath = new HeatBath(seed);
    }

    private int row(int y) {
        return (HALO + y) * rowLength;
    }

    private int slot(int x) {
        return slots[HALO + x];
    }

    @Override
    public void sweep() {
        for (int y = 0; y < height; y++) {
            sweepRow(row(y));
            wrapRow(y);
        }
    }

    private void sweepRow(int row) {
        int whole = width / period;
        // Columns past the last whole period would meet the first ones across the wrap, so they go one by one.
        for (int step = 0; step < period + width % period; step++) {
            boolean together = step < period;
            int at = row + slot(together ? step : (whole - 1) * period + step);
            int count = together ? whole : 1;
            HeatBath.fields(spins, at, offsets[together ? step : step - period], weights, bias, fields, count);
            bath.draw(fields, spins, at, count);
            wrapColumns(row);
        }
    }

    private void wrapColumns(int row) {
        for (int x = 0; x < HALO; x++) {
            spins[row + slot(width + x)] = spins[row + slot(x)];
            spins[row + slot(-1 - x)] = spins[row + slot(width - 1 - x)];
        }
    }

    private void wrapRow(int y) {
        if (y < HALO) {
            System.arraycopy(spins, row(y), spins, row(y + height), rowLength);
        }
        if (y >= height - HALO) {
            System.arraycopy(spins, row(y), spins, row(y - height), rowLength);
        }
    }

    @Override
    public BitPlane spins() {
        int stride = BitPlane.stride(width);
        long[] words = new long[stride * height];
        for (int y = 0; y < height; y++) {
            for (int word = 0; word < stride; word++) {
                words[y * stride + word] = pack(row(y), word * Long.SIZE);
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

    @Override
    public void restart(BitPlane plane) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                spins[row(y) + slot(x)] = 2 * plane.get(x, y) - 1;
            }
            wrapColumns(row(y));
            wrapRow(y);
        }
    }
}
