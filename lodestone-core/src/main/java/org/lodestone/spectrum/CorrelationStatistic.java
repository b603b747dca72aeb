package org.lodestone.spectrum;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;

/**
 * Measures the {@link Correlation} of every binary layer, exactly and with no window: C(r) = 1 − (pairs at distance r
 * that differ) / (those that would if the image's pixels were shuffled). Pairs never wrap, and reach at most half way
 * across an image's shorter side. It costs one XOR for 64 pairs.
 */
public final class CorrelationStatistic implements Statistic<CorrelationStatistic.Pairs, List<Correlation>> {
    /** Two to an octave. */
    private static final int[] DISTANCES = IntStream.rangeClosed(0, 26)
            .map(step -> (int) Math.round(Math.pow(2, step / 2.0)))
            .distinct()
            .toArray();

    /** The pairs that differ, and the number expected by chance, by layer and distance. */
    public static final class Pairs implements Serializable {
        private final long[][] differing;
        private final double[][] chance;
        private int shortestSide = Integer.MAX_VALUE;

        private Pairs(int depth) {
            differing = new long[depth][DISTANCES.length];
            chance = new double[depth][DISTANCES.length];
        }

        private double[] correlations(int layer) {
            return IntStream.range(0, DISTANCES.length)
                    .mapToDouble(lag -> 1 - differing[layer - 1][lag] / chance[layer - 1][lag])
                    .toArray();
        }
    }

    private final int depth;

    public CorrelationStatistic(int depth) {
        this.depth = depth;
    }

    @Override
    public String name() {
        return "correlations";
    }

    @Override
    public boolean keepsPixels() {
        return false;
    }

    @Override
    public Pairs empty() {
        return new Pairs(depth);
    }

    @Override
    public void measure(Pairs pairs, Image image, int index) {
        int width = image.width();
        int height = image.height();
        pairs.shortestSide = Math.min(pairs.shortestSide, Math.min(width, height));
        for (int layer = 1; layer <= depth; layer++) {
            if ((image.varyingBits() & image.bit(layer)) == 0) {
                continue;
            }
            BitPlane plane = image.layer(layer);
            double pixels = (double) width * height;
            long ones = plane.ones();
            double chance = 2 * ones * (pixels - ones) / (pixels * (pixels - 1));
            for (int lag = 0; lag < DISTANCES.length && DISTANCES[lag] <= Math.min(width, height) / 2; lag++) {
                int distance = DISTANCES[lag];
                pairs.differing[layer - 1][lag] += differingAcross(plane, distance) + differingDown(plane, distance);
                pairs.chance[layer - 1][lag] += chance * (2 * pixels - (double) distance * (width + height));
            }
        }
    }

    private static long differingDown(BitPlane plane, int distance) {
        long[] words = plane.words();
        int gap = distance * plane.stride();
        long count = 0;
        for (int i = gap; i < words.length; i++) {
            count += Long.bitCount(words[i] ^ words[i - gap]);
        }
        return count;
    }

    private static long differingAcross(BitPlane plane, int distance) {
        long[] words = plane.words();
        int skip = distance >> 6;
        int last = (plane.width() - distance - 1) >> 6;
        long lastPairs = -1L >>> (distance - plane.width());
        long count = 0;
        for (int row = 0; row < words.length; row += plane.stride()) {
            for (int i = row; i < row + last; i++) {
                count += Long.bitCount(words[i] ^ shifted(words[i + skip], words[i + skip + 1], distance));
            }
            int i = row + last;
            long beyond = last + skip + 1 < plane.stride() ? words[i + skip + 1] : 0;
            count += Long.bitCount((words[i] ^ shifted(words[i + skip], beyond, distance)) & lastPairs);
        }
        return count;
    }

    /** The 64 bits that start {@code shift % 64} bits into a pair of words. */
    private static long shifted(long low, long high, int shift) {
        return (low >>> shift) | (high << 1 << ~shift);
    }

    @Override
    public void merge(Pairs pairs, Pairs other) {
        pairs.shortestSide = Math.min(pairs.shortestSide, other.shortestSide);
        for (int layer = 0; layer < depth; layer++) {
            for (int lag = 0; lag < DISTANCES.length; lag++) {
                pairs.differing[layer][lag] += other.differing[layer][lag];
                pairs.chance[layer][lag] += other.chance[layer][lag];
            }
        }
    }

    @Override
    public List<Correlation> finish(Groups<Pairs> groups) {
        Pairs total = groups.total();
        List<Pairs> leftOut = groups.jackknife(pairs -> pairs);
        return groups.workers().map(depth, index -> {
            int layer = index + 1;
            double[] whole = total.correlations(layer);
            List<double[]> others =
                    leftOut.stream().map(pairs -> pairs.correlations(layer)).toList();
            List<Correlation.Lag> lags = IntStream.range(0, DISTANCES.length)
                    .takeWhile(lag -> !Double.isNaN(whole[lag]))
                    .mapToObj(
                            lag -> new Correlation.Lag(DISTANCES[lag], Estimate.jackknife(whole, others, c -> c[lag])))
                    .toList();
            return new Correlation(
                    layer,
                    lags,
                    CorrelationLength.fit(lags, whole, others, total.shortestSide),
                    Estimate.jackknife(whole, others, c -> CorrelationLength.decay(DISTANCES, c))
                            .within(0, Double.POSITIVE_INFINITY)
                            .orWithheld("C does not fall to 1/e within half the shorter side"));
        });
    }
}
