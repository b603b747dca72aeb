package org.lodestone.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

/** One statistic on its way through a pass: first a summary for each group, then the result. */
final class Measurement<S, R> {
    private final Statistic<S, R> statistic;
    private final Map<Integer, S> summaries = new ConcurrentSkipListMap<>();
    private @Nullable R result;

    Measurement(Statistic<S, R> statistic) {
        this.statistic = statistic;
    }

    Statistic<S, R> statistic() {
        return statistic;
    }

    void add(int group, Image image, int index) {
        statistic.measure(summaries.computeIfAbsent(group, _ -> statistic.empty()), image, index);
    }

    R result(Workers workers, Seed seed) {
        if (result == null) {
            List<S> groups = new ArrayList<>(summaries.values());
            summaries.clear();
            result = statistic.finish(new Groups<>(statistic, groups, workers, seed));
        }
        return result;
    }
}
