package org.lodestone.patches.thermo;

import java.util.stream.IntStream;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.PatternCounts;

/**
 * How much of a distribution the sample has missed.
 *
 * @param unseen the probability that a patch of a new image shows a new pattern: the share of the patches whose pattern
 *     occurs in no other group of images. With one group it is Good and Turing's estimate.
 * @param goodTuring the share of the patches whose pattern occurs just once, which takes them to be independent
 */
public record Sampling(double unseen, double goodTuring) {
    /** A shape is under-sampled when more than this is unseen. */
    public static final double LIMIT = 0.01;

    static Sampling of(Census census) {
        double samples = (double) census.whole().samples();
        double goodTuring = census.whole().singletons() / samples;
        return new Sampling(census.leftOut().isEmpty() ? goodTuring : census.unshared() / samples, goodTuring);
    }

    /** The same as from their census, which takes far longer to make. */
    static Sampling of(PatternCounts counts) {
        long singletons = 0;
        long unshared = 0;
        for (int code = 0; code < counts.states(); code++) {
            long total = counts.count(code);
            singletons += total == 1 ? 1 : 0;
            int first = 0;
            while (total > 0 && counts.count(code, first) == 0) {
                first++;
            }
            unshared += counts.count(code, first) == total ? total : 0;
        }
        double samples = (double) counts.samples();
        boolean oneGroup =
                IntStream.range(0, counts.groups()).anyMatch(group -> counts.samples(group) == counts.samples());
        return new Sampling((oneGroup ? singletons : unshared) / samples, singletons / samples);
    }

    public boolean isUndersampled() {
        return unseen > LIMIT;
    }
}
