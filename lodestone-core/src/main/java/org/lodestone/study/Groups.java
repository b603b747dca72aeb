package org.lodestone.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.stats.Seed;

/**
 * The summaries of an ensemble's groups of consecutive images: the units of resampling. Neighbouring patches are not
 * independent, and neither are successive shots of one scene, so intervals come from resampling whole groups.
 *
 * <pre>{@code
 * Estimate mean = Estimate.jackknife(groups.total(), groups.jackknife(s -> s), Sum::mean);
 * }</pre>
 */
public final class Groups<S> {
    /** The most groups there are, so that memory does not grow with the ensemble. */
    public static final int LIMIT = 64;

    private final Statistic<S, ?> statistic;
    private final List<S> summaries;
    private final Workers workers;
    private final Seed seed;

    Groups(Statistic<S, ?> statistic, List<S> summaries, Workers workers, Seed seed) {
        this.statistic = statistic;
        this.summaries = List.copyOf(summaries);
        this.workers = workers;
        this.seed = seed;
    }

    /** One summary a group, in the ensemble's order. Every group has at least one image. */
    public List<S> summaries() {
        return summaries;
    }

    public Workers workers() {
        return workers;
    }

    /** A new summary of every image. */
    public S total() {
        return merged(summaries);
    }

    /** The estimator's result with each group left out in turn; empty if there is only one group. */
    public <T> List<T> jackknife(Function<S, T> estimator) {
        int size = summaries.size();
        if (size < 2) {
            return List.of();
        }
        // Merging blocks of groups first makes this about 2 n^1.5 merges in place of n^2.
        int span = (int) Math.ceil(Math.sqrt(size));
        List<List<S>> blocks = IntStream.range(0, Math.ceilDiv(size, span))
                .mapToObj(b -> summaries.subList(b * span, Math.min(size, (b + 1) * span)))
                .toList();
        List<S> blockTotals = workers.map(blocks.size(), b -> merged(blocks.get(b)));
        return workers.map(size, left -> {
            List<S> parts = without(blockTotals, left / span);
            parts.addAll(without(blocks.get(left / span), left % span));
            return estimator.apply(merged(parts));
        });
    }

    /** The estimator's result on each of some seeded draws of groups with replacement; empty if there is one group. */
    public <T> List<T> bootstrap(int resamples, Function<S, T> estimator) {
        int size = summaries.size();
        return workers.map(size < 2 ? 0 : resamples, resample -> {
            UniformRandomProvider random =
                    seed.derive("bootstrap").derive(resample).random();
            return estimator.apply(
                    merged(random.ints(size, 0, size).mapToObj(summaries::get).toList()));
        });
    }

    private S merged(List<S> parts) {
        S sum = statistic.empty();
        parts.forEach(part -> statistic.merge(sum, part));
        return sum;
    }

    private static <S> List<S> without(List<S> list, int index) {
        List<S> rest = new ArrayList<>(list);
        rest.remove(index);
        return rest;
    }
}
