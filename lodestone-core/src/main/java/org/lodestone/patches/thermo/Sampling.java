package org.lodestone.patches.thermo;

import org.lodestone.patches.count.Census;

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

    public boolean isUndersampled() {
        return unseen > LIMIT;
    }
}
