package org.lodestone.layers;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.lodestone.image.Histogram;
import org.lodestone.stats.Moments;

/** The running means of {@link LayerStatistic}. All of them follow from each image's histogram. */
public final class LayerSums implements Serializable {
    final List<Moments> m;
    final List<Moments> s;
    final List<Moments> a;
    final List<Moments> agreement;
    final Moments medianLayer = new Moments();
    final Moments nearestAgreement = new Moments();
    final Moments strictAgreement = new Moments();

    private final List<Decomposition> decompositions;
    private final int depth;

    LayerSums(List<Decomposition> decompositions, int depth) {
        this.decompositions = decompositions;
        this.depth = depth;
        int layers = decompositions.stream().mapToInt(Decomposition::length).sum();
        m = moments(layers);
        s = moments(layers);
        a = moments(layers);
        agreement = moments(depth);
    }

    private static List<Moments> moments(int count) {
        return Stream.generate(Moments::new).limit(count).toList();
    }

    void add(Histogram histogram) {
        double norm = 0;
        for (int i = 0; i < histogram.distinct(); i++) {
            norm += (double) histogram.count(i) * histogram.level(i) * histogram.level(i);
        }
        int index = 0;
        for (Decomposition decomposition : decompositions) {
            for (int layer = 1; layer <= decomposition.length(); layer++) {
                addLayer(index++, histogram, norm, decomposition.base(), decomposition.weight(layer));
            }
        }
        addMedian(histogram);
    }

    private void addLayer(int index, Histogram histogram, double norm, int base, int weight) {
        long digits = 0;
        double alone = 0;
        double accumulated = 0;
        // Levels rise, so the digit and the part above it change only at multiples of the weight.
        for (int i = 0; i < histogram.distinct(); ) {
            int quotient = histogram.level(i) / weight;
            long count = 0;
            long sum = 0;
            for (; i < histogram.distinct() && histogram.level(i) < (quotient + 1) * weight; i++) {
                count += histogram.count(i);
                sum += histogram.count(i) * histogram.level(i);
            }
            digits += count * (quotient % base);
            alone += explained(quotient % base * weight, count, sum);
            accumulated += explained(quotient * weight, count, sum);
        }
        m.get(index).add(2.0 * digits / ((base - 1.0) * histogram.total()) - 1);
        if (norm > 0) { // a black image has no norm to share out
            s.get(index).add(alone / norm);
            a.get(index).add(accumulated / norm);
        }
    }

    /** Σ v² − (v − part)², over {@code count} pixels whose values v add up to {@code sum}. */
    private static double explained(int part, long count, long sum) {
        return (double) part * (2 * sum - count * part);
    }

    private void addMedian(Histogram histogram) {
        int median = histogram.median();
        double[] agreements = new double[depth + 1];
        for (int layer = 0; layer <= depth; layer++) {
            agreements[layer] = Layers.Disjunction.agreement(histogram, median, depth, layer);
            if (layer > 0) {
                agreement.get(layer - 1).add(agreements[layer]);
            }
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(median);
        double layer = depth - Math.log(median) / Math.log(2);
        strictAgreement.add(agreements[depth - bits]);
        nearestAgreement.add(agreements[rounded(layer, depth)]);
        if (median > 0) {
            medianLayer.add(layer);
        }
    }

    /** The mean M of a layer in the lowest base. */
    public double magnetization(int layer) {
        return m.get(layer - 1).mean();
    }

    /** NaN if every median is 0. */
    public double medianLayer() {
        return medianLayer.mean();
    }

    /** The nearest layer that exists. */
    static int rounded(double layer, int depth) {
        return (int) Math.clamp(Math.rint(layer), 1, depth);
    }

    void add(LayerSums other) {
        addEach(m, other.m);
        addEach(s, other.s);
        addEach(a, other.a);
        addEach(agreement, other.agreement);
        medianLayer.add(other.medianLayer);
        nearestAgreement.add(other.nearestAgreement);
        strictAgreement.add(other.strictAgreement);
    }

    private static void addEach(List<Moments> sums, List<Moments> others) {
        for (int i = 0; i < sums.size(); i++) {
            sums.get(i).add(others.get(i));
        }
    }
}
