package org.lodestone.lattice;

import java.util.Arrays;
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

    /** For each x modulo the period, where its neighbours in the row are from its own place. */
    private final int[][] offsets;

    private final float[] spins;

    private final HeatBath bath;

    HeatBathSampler(Lattice lattice, Seed seed) {
        width = lattice.width();
        height = lattice.height();
        float[][] weights = weights(lattice);
        period = weights[0][2] == 0 ? 2 : 3;
        int phaseLength = Math.ceilDiv(width + 2 * HALO, period);
        rowLength = period * phaseLength;
        long comb = 0;
        for (int bit = 0; bit < Long.SIZE; bit += period) {
            comb |= 1L << bit;
        }
        everyPeriod = comb;
        slots = new int[Math.max(width, period) + 2 * HALO];
        Arrays.setAll(slots, i -> i % period * phaseLength + i / period);
        offsets = new int[period][];
        Arrays.setAll(offsets, x ->
                new int[] {slot(x - 2) - slot(x), slot(x - 1) - slot(x), slot(x + 1) - slot(x), slot(x + 2) - slot(x)});
        spins = new float[(height + 2 * HALO) * rowLength + HeatBath.PADDING];

        bath = new HeatBath(weights, (float) lattice.couplings().field(), rowLength, seed);
    }

    /** The coupling to each neighbour, by |dy| and |dx|. On a tiny lattice, links wrap onto nearer spins or onto their own. */
    private static float[][] weights(Lattice lattice) {
        float[][] weights = new float[HALO + 1][HALO + 1];
        for (Link link : lattice.couplings().links()) {
            int dx = Math.abs(Math.floorMod(link.dx() + lattice.width() / 2, lattice.width()) - lattice.width() / 2);
            int dy = Math.abs(Math.floorMod(link.dy() + lattice.height() / 2, lattice.height()) - lattice.height() / 2);
            // Off the axes, the two ends of a link are shared among four neighbours.
            weights[dy][dx] += (float) (dx > 0 && dy > 0 ? link.weight() / 2 : link.weight());
        }
        return weights;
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
        bath.begin(spins, row);
        int whole = width / period;
        // Columns past the last whole period would meet the first ones across the wrap, so they go one by one.
        for (int step = 0; step < period + width % period; step++) {
            boolean together = step < period;
            int first = slot(together ? step : (whole - 1) * period + step);

            bath.draw(spins, row, first, offsets[together ? step : step - period], together ? whole : 1);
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
