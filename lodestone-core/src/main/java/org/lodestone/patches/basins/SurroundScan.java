package org.lodestone.patches.basins;

import static org.lodestone.patches.basins.ReceptiveFields.MARGIN;
import static org.lodestone.patches.basins.ReceptiveFields.PIXELS;
import static org.lodestone.patches.basins.ReceptiveFields.SIDE;

import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.image.Image;
import org.lodestone.patches.count.Binarization;
import org.lodestone.patches.count.PatchScan;

/**
 * Adds one image's surrounds to their basins. Along a row the basin seldom changes, and the sum over a run of
 * surrounds is the difference of two windows on the rows' running sums, so only the ends of runs cost anything.
 */
final class SurroundScan {
    private final Surrounds surrounds;
    private final Image image;
    private final PatchScan patches;
    private final int threshold;
    private final short[] basinOfKey;
    private final double[] rates;
    private final UniformRandomProvider random;
    /** How many patches to pass over before the next example of each tested basin, and last of the background. */
    private final long[] gaps;
    /** The sum of row y left of column x is at {@code SIDE * x + y}, which makes every window one stretch. */
    private final long[] running;

    /** {@code rates} gives the chance of drawing a patch of each tested basin, and last of the background. */
    SurroundScan(
            Surrounds surrounds,
            Image image,
            Binarization binarization,
            short[] basinOfKey,
            double[] rates,
            UniformRandomProvider random) {
        this.surrounds = surrounds;
        this.image = image;
        this.basinOfKey = basinOfKey;
        this.rates = rates;
        this.random = random;
        patches = new PatchScan(binarization.apply(image), Landscape.SHAPE);
        threshold = binarization.threshold(image).orElse(0);
        running = new long[SIDE * (image.width() + 1) + image.height()];
        gaps = new long[rates.length];
        for (int i = 0; i < gaps.length; i++) {
            gaps[i] = gap(rates[i]);
        }
    }

    void run() {
        for (int row = 0; row < MARGIN; row++) {
            patches.nextRow();
        }
        for (int y = 0; y < image.height(); y++) {
            sumRow(y);
            if (y >= SIDE - 1) {
                patches.nextRow();
                addRow(y - SIDE + 1);
            }
        }
    }

    private void sumRow(int y) {
        long sum = 0;
        running[y] = 0;
        for (int x = 0; x < image.width(); x++) {
            sum += image.get(x, y);
            running[SIDE * (x + 1) + y] = sum;
        }
    }

    /** The surrounds whose top row is y. */
    private void addRow(int y) {
        int across = image.width() - SIDE + 1;
        long[] before = surrounds.sums[surrounds.sums.length - 1];
        for (int from = 0, to; from < across; from = to) {
            int basin = basin(from);
            to = endOfRun(basin, from + 1, across);
            FilterKernels.transfer(running, SIDE * from + y, surrounds.sums[basin], before);
            before = surrounds.sums[basin];
            surrounds.counts[basin] += to - from;
            if (basin < gaps.length - 1) {
                draw(basin, from, to, y);
            }
        }
        FilterKernels.transfer(running, SIDE * across + y, surrounds.sums[surrounds.sums.length - 1], before);
        draw(gaps.length - 1, 0, across, y);
    }

    private int endOfRun(int basin, int from, int across) {
        int x = from;
        while (x < across && basin(x) == basin) {
            x++;
        }
        return x;
    }

    private int basin(int x) {
        return basinOfKey[(int) patches.key(x + MARGIN)];
    }

    private void draw(int source, int from, int to, int y) {
        for (gaps[source] -= to - from; gaps[source] < 0; gaps[source] += 1 + gap(rates[source])) {
            int x = to + (int) gaps[source];
            short[] pixels = new short[PIXELS];
            for (int i = 0; i < PIXELS; i++) {
                pixels[i] = (short) image.get(x + i / SIDE, y + i % SIDE);
            }
            (source == gaps.length - 1 ? surrounds.background : surrounds.members)
                    .add(new Example(basin(x), threshold, pixels));
        }
    }

    /** Geometrically distributed. */
    private long gap(double rate) {
        return rate >= 1 ? 0 : (long) (Math.log1p(-random.nextDouble()) / Math.log1p(-rate));
    }
}
