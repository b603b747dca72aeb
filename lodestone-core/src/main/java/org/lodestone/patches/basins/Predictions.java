package org.lodestone.patches.basins;

import java.util.List;
import org.lodestone.stats.Estimate;

/**
 * The perceptron test: how well a basin can be told from all other patches by the grey surround, on images that the
 * model was not trained on. Intervals are over those images.
 *
 * @param basins those with enough examples on both sides of the split
 * @param mean over those basins; withheld if there are none
 */
public record Predictions(List<Basin> basins, Comparison mean) {
    /** How many filters the larger model has. */
    public static final int FILTERS = 8;

    /** One basin, by the rank of its minimum, with the numbers of its members that were trained and tested on. */
    public record Basin(int rank, int trained, int tested, Comparison comparison) {}

    /** A single linear filter beside several, and how much the area under the ROC curve gains by them. */
    public record Comparison(Score oneFilter, Score severalFilters, Estimate gain) {}

    /**
     * Both are ½ by chance and 1 at best.
     *
     * @param auc the probability that a member of the basin scores above another patch
     * @param accuracy the mean of the shares of members and of others that are classed rightly
     */
    public record Score(Estimate auc, Estimate accuracy) {}
}
