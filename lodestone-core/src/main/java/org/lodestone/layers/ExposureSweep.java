package org.lodestone.layers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;

/**
 * M at layers between the whole ones. Layer λ is the parity of ⌊value / 2^(depth − λ)⌋ for any real λ, which is what a
 * binary layer shows when the exposure changes by a fraction of a stop. It needs only the histograms.
 */
public record ExposureSweep(int depth) implements Statistic<double[], List<ExposureSweep.Point>> {
    private static final int STEPS_PER_LAYER = 8;

    /** The mean magnetisation of one layer. */
    public record Point(double layer, Estimate m) {}

    @Override
    public String name() {
        return "exposures";
    }

    /** The number of images, then the sum of their shares of ones at each step. */
    @Override
    public double[] empty() {
        return new double[depth * STEPS_PER_LAYER + 1];
    }

    @Override
    public void measure(double[] sums, Image image, int index) {
        Histogram histogram = image.histogram();
        sums[0]++;
        for (int step = 0; step < STEPS_PER_LAYER; step++) {
            double gain = Math.pow(2, (double) -step / STEPS_PER_LAYER);
            for (int i = 0; i < histogram.distinct(); i++) {
                double share = (double) histogram.count(i) / histogram.total();
                for (int bits = (int) (histogram.level(i) * gain); bits != 0; bits &= bits - 1) {
                    sums[(depth - Integer.numberOfTrailingZeros(bits)) * STEPS_PER_LAYER - step] += share;
                }
            }
        }
    }

    @Override
    public void merge(double[] sums, double[] other) {
        Arrays.setAll(sums, i -> sums[i] + other[i]);
    }

    @Override
    public List<Point> finish(Groups<double[]> groups) {
        double[] total = groups.total();
        List<double[]> leftOut = groups.jackknife(sums -> sums);
        return IntStream.range(1, total.length)
                .mapToObj(step -> new Point(
                        (double) step / STEPS_PER_LAYER,
                        Estimate.jackknife(total, leftOut, sums -> 2 * sums[step] / sums[0] - 1)
                                .within(-1, 1)))
                .toList();
    }
}
