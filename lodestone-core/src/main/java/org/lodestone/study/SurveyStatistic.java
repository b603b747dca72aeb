package org.lodestone.study;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.lodestone.image.Frame;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;

/** Takes the {@link Survey} of an ensemble. */
record SurveyStatistic(int depth, List<Frame> frames) implements Statistic<SurveyStatistic.Tally, Survey> {
    static final class Tally implements Serializable {
        private final List<Survey.Entry> entries = new ArrayList<>();
        private final long[] counts;

        private Tally(int depth) {
            counts = new long[1 << depth];
        }
    }

    @Override
    public String name() {
        return "histograms";
    }

    @Override
    public boolean keepsPixels() {
        return false;
    }

    @Override
    public Tally empty() {
        return new Tally(depth);
    }

    @Override
    public void measure(Tally tally, Image image, int index) {
        Histogram histogram = image.histogram();
        for (int i = 0; i < histogram.distinct(); i++) {
            tally.counts[histogram.level(i)] += histogram.count(i);
        }
        tally.entries.add(new Survey.Entry(
                frames.get(index),
                histogram.min(),
                histogram.max(),
                histogram.mean(),
                image.cornerMean(Math.max(1, image.width() / 2), Math.max(1, image.height() / 2)),
                histogram.distinct(),
                (double) histogram.count(histogram.distinct() - 1) / histogram.total()));
    }

    @Override
    public void merge(Tally tally, Tally other) {
        tally.entries.addAll(other.entries);
        for (int level = 0; level < tally.counts.length; level++) {
            tally.counts[level] += other.counts[level];
        }
    }

    @Override
    public Survey finish(Groups<Tally> groups) {
        Tally total = groups.total();
        return new Survey(depth, List.copyOf(total.entries), Histogram.of(total.counts));
    }
}
