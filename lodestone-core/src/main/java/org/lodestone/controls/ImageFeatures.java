package org.lodestone.controls;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;
import org.lodestone.patches.count.Binarization;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;

/**
 * Measures each image by itself, for sorting and for finding outliers. Patches are cut at the image's own median, so
 * that its exposure does not show in every column.
 */
public final class ImageFeatures implements Statistic<List<ImageFeatures.Row>, List<ImageFeatures.Scored>> {
    private static final List<Signature> SIGNATURES = Stream.of(Signature.values())
            .filter(signature -> signature != Signature.BETA)
            .toList();

    /** The names of the features, in order. β is not among them: it belongs to an ensemble. */
    public static final List<String> NAMES = Stream.concat(
                    Stream.of("median_layer", "contrast", "largest_cluster"),
                    SIGNATURES.stream().map(Signature::key))
            .toList();

    /** The ratio of a normal distribution's standard deviation to its median absolute deviation. */
    private static final double NORMAL_SPREAD = 1.4826;

    private static final int LEAST_IMAGES = 5;

    /** One image's features; NaN where it cannot support one. */
    public record Row(Frame frame, List<Double> values) implements Serializable {}

    /**
     * A row, and the feature in which it is furthest from the other images.
     *
     * @param distance from their median, in robust standard deviations; NaN if no feature has a spread
     */
    public record Scored(Row row, String feature, double distance) {}

    private final List<Frame> frames;
    private final Signatures signatures;

    /** For an ensemble whose images can all be read. */
    public ImageFeatures(Ensemble ensemble, int criticalLayer) {
        frames = ensemble.frames();
        signatures = new Signatures(ensemble, criticalLayer, new Binarization.EachImage());
    }

    @Override
    public String name() {
        return "features";
    }

    @Override
    public int bytesPerPixel() {
        return signatures.bytesPerPixel();
    }

    @Override
    public List<Row> empty() {
        return new ArrayList<>();
    }

    @Override
    public void measure(List<Row> rows, Image image, int index) {
        Signatures.Sums sums = signatures.empty();
        signatures.measure(sums, image, index);
        Stream<Double> own =
                Stream.of(sums.layers.medianLayer(), contrast(image.histogram()), sums.clusters.largestShare());
        rows.add(new Row(
                frames.get(index),
                Stream.concat(own, SIGNATURES.stream().map(signatures.values(sums)::get))
                        .toList()));
    }

    /** The standard deviation over the mean. */
    private static double contrast(Histogram histogram) {
        double mean = histogram.mean();
        double squares = 0;
        for (int i = 0; i < histogram.distinct(); i++) {
            squares += histogram.count(i) * (histogram.level(i) - mean) * (histogram.level(i) - mean);
        }
        return Math.sqrt(squares / histogram.total()) / mean;
    }

    @Override
    public void merge(List<Row> rows, List<Row> other) {
        rows.addAll(other);
    }

    @Override
    public List<Scored> finish(Groups<List<Row>> groups) {
        List<Row> rows = groups.total();
        List<Scored> scored = new ArrayList<>();
        rows.forEach(row -> scored.add(new Scored(row, "", Double.NaN)));
        for (int feature = 0; feature < NAMES.size(); feature++) {
            int column = feature;
            double[] values =
                    rows.stream().mapToDouble(row -> row.values.get(column)).toArray();
            double centre = median(DoubleStream.of(values));
            double spread = NORMAL_SPREAD * median(DoubleStream.of(values).map(value -> Math.abs(value - centre)));
            for (int i = 0; i < values.length && spread > 0; i++) {
                double distance = Math.abs(values[i] - centre) / spread;
                if (!Double.isNaN(distance) && !(scored.get(i).distance >= distance)) {
                    scored.set(i, new Scored(rows.get(i), NAMES.get(feature), distance));
                }
            }
        }
        return List.copyOf(scored);
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.filter(Double::isFinite).sorted().toArray();
        return sorted.length < LEAST_IMAGES
                ? Double.NaN
                : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
