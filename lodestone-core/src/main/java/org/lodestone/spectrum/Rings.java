package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COUNT;
import static org.lodestone.spectrum.Lanes.FLOATS;
import static org.lodestone.spectrum.Lanes.START;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * The modes of a transform, sorted into rings an eighth of an octave wide. Ring i is centred on k = 2^(−1 − i/8), so
 * ring 0 is at the Nyquist frequency. The corners beyond it, and k = 0, are in no ring.
 *
 * <p>Only kx ≥ 0 and ky ≥ 0 are listed; the other quadrants are their mirror images. A band is as many consecutive ky
 * as a vector has lanes.
 */
final class Rings {
    /** Enough for any side that fits in an array. */
    static final int LIMIT = 8 * 31;

    private final int rows;
    private final int columns;
    private final Band[] bands;
    private final long[] modes = new long[LIMIT];
    private final double[] kSums = new double[LIMIT];

    /** The ring of each mode of a band, and for each ring the range of kx in which the band meets it. */
    private static final class Band {
        private final float[] ringOf;
        private final int[] from = new int[LIMIT];
        private final int[] to = new int[LIMIT];

        private Band(int columns) {
            ringOf = new float[(columns / 2 + 1) * COUNT];
            Arrays.fill(ringOf, -1);
            Arrays.fill(from, Integer.MAX_VALUE);
        }
    }

    /** For a transform of even sides. */
    Rings(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        bands = new Band[Math.ceilDiv(rows / 2 + 1, COUNT)];
        Arrays.setAll(bands, _ -> new Band(columns));
        double[] outerEdges = new double[LIMIT];
        Arrays.setAll(outerEdges, ring -> centre(ring - 0.5));
        for (int ky = 0; ky <= rows / 2; ky++) {
            sortRow(ky, outerEdges);
        }
    }

    private void sortRow(int ky, double[] outerEdges) {
        Band band = bands[ky / COUNT];
        double vertical = (double) ky / rows;
        int ring = LIMIT - 1;
        for (int kx = ky == 0 ? 1 : 0; kx <= columns / 2; kx++) {
            double horizontal = (double) kx / columns;
            double k = Math.sqrt(horizontal * horizontal + vertical * vertical);
            while (k > outerEdges[ring]) {
                if (--ring < 0) {
                    return;
                }
            }
            int copies = copies(ky, rows) * copies(kx, columns);
            modes[ring] += copies;
            kSums[ring] += copies * k;
            band.ringOf[kx * COUNT + ky % COUNT] = ring;
            band.from[ring] = Math.min(band.from[ring], kx);
            band.to[ring] = Math.max(band.to[ring], kx + 1);
        }
    }

    /** The frequencies 0 and n/2 are their own mirror images. */
    private static int copies(int frequency, int n) {
        return frequency == 0 || frequency == n / 2 ? 1 : 2;
    }

    /** In cycles per pixel. */
    static double centre(double ring) {
        return Math.pow(2, -1 - ring / 8);
    }

    int bands() {
        return bands.length;
    }

    long modes(int ring) {
        return modes[ring];
    }

    double kSum(int ring) {
        return kSums[ring];
    }

    /**
     * Adds one band's power to {@code sums}, ring by ring.
     *
     * @param folded for each kx from 0 to n/2, a vector of the power at kx plus that at −kx
     * @param lanes room for one vector
     */
    void add(int index, float[] folded, double scale, float[] lanes, double[] sums) {
        Band band = bands[index];
        for (int lane = 0; lane < COUNT; lane++) {
            folded[START + lane] /= 2;
            folded[START + columns / 2 * COUNT + lane] /= 2;
        }
        for (int ring = 0; ring < LIMIT; ring++) {
            if (band.to[ring] > 0) {
                sumRing(folded, band.ringOf, ring, band.from[ring] * COUNT, band.to[ring] * COUNT, lanes);
                // Not reduceLanes: its order of addition changes when the JIT compiles it, and so would the last bits.
                for (int lane = 0; lane < COUNT; lane++) {
                    sums[ring] += scale * copies(index * COUNT + lane, rows) * lanes[lane];
                }
            }
        }
    }

    private static void sumRing(float[] power, float[] ringOf, float ring, int from, int to, float[] lanes) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector wanted = FloatVector.broadcast(FLOATS, ring);
        FloatVector sum = zero;
        for (int i = from; i < to; i += COUNT) {
            FloatVector value = FloatVector.fromArray(FLOATS, power, START + i);
            sum = sum.add(
                    zero.blend(value, FloatVector.fromArray(FLOATS, ringOf, i).eq(wanted)));
        }
        sum.intoArray(lanes, 0);
    }
}
