package org.lodestone.study;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lodestone.stats.Seed;

/** One statistic on its way through a pass: first a summary for each group, then the result. */
final class Measurement<R> {
    private final Statistic<Object, R> statistic;
    private final List<Object> summaries = new ArrayList<>();
    private @Nullable R result;

    @SuppressWarnings("unchecked") // a statistic is only ever handed its own summaries
    Measurement(Statistic<?, R> statistic) {
        this.statistic = (Statistic<Object, R>) statistic;
    }

    Statistic<Object, R> statistic() {
        return statistic;
    }

    void addGroup(Object summary) {
        summaries.add(summary);
    }

    R result(Workers workers, Seed seed) {
        if (result == null) {
            result = statistic.finish(new Groups<>(statistic, summaries, workers, seed));
            summaries.clear();
        }
        return result;
    }
}
