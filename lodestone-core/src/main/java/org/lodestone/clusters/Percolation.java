package org.lodestone.clusters;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lodestone.clusters.ClusterSums.Sum;
import org.lodestone.stats.Estimate;

/**
 * The clusters of ones in one cut of an ensemble.
 *
 * @param white the mean share of the pixels that are ones
 * @param largest the mean share of the pixels that an image's largest cluster holds
 * @param spanning the probability that a cluster joins two opposite edges
 * @param across that of one from left to right
 * @param down that of one from top to bottom
 * @param tau the exponent of the sizes in the range of {@code law}
 * @param misfit the Kolmogorov–Smirnov distance of those sizes from the power law
 * @param dimension D in size ∝ (radius of gyration)^D
 */
public record Percolation(
        Cut cut,
        long images,
        SizeCounts sizes,
        double white,
        Estimate largest,
        Estimate spanning,
        double across,
        double down,
        SizeLaw law,
        Estimate tau,
        double misfit,
        Estimate dimension)
        implements Serializable {
    /** Site percolation on the square lattice: its threshold, and the exact exponents there. */
    public static final double CRITICAL_SHARE = 0.592746;

    public static final double CRITICAL_TAU = 187.0 / 91;
    public static final double CRITICAL_DIMENSION = 91.0 / 48;

    /** A greater misfit earns τ a caution, unless so few clusters would give it by chance one time in twenty. */
    private static final double MOST_MISFIT = 0.05;

    private static final double CHANCE_MISFIT = 1.36;

    static Percolation of(Cut cut, SizeLaw law, SizeCounts sizes, List<ClusterSums> groups) {
        ClusterSums whole = new ClusterSums(law);
        groups.forEach(whole::add);
        Function<Sum, List<ClusterSums>> leftOut = sum ->
                groups.stream().filter(g -> g.get(sum) > 0).map(whole::without).toList();
        List<ClusterSums> others = leftOut.apply(Sum.IMAGES);
        Estimate tau = Estimate.jackknife(whole, leftOut.apply(Sum.FITTED), ClusterSums::tau)
                .orWithheld(
                        law.isWideEnough()
                                ? "too few clusters of " + law.least() + " to " + law.most()
                                        + " pixels follow a falling law"
                                : "the smallest image has too few pixels for a range of cluster sizes");
        double misfit = law.distance(tau.value(), sizes, whole.get(Sum.FITTED));
        boolean poor = misfit > Math.max(MOST_MISFIT, CHANCE_MISFIT / Math.sqrt(whole.get(Sum.FITTED)));
        return new Percolation(
                cut,
                (long) whole.get(Sum.IMAGES),
                sizes,
                whole.perImage(Sum.WHITE),
                Estimate.jackknife(whole, others, ClusterSums::largestShare).within(0, 1),
                spanning(whole, others),
                whole.perImage(Sum.SPANS_ACROSS),
                whole.perImage(Sum.SPANS_DOWN),
                law,
                poor ? tau.noting("the sizes do not follow a power law") : tau,
                misfit,
                Estimate.jackknife(whole, leftOut.apply(Sum.SHAPES), ClusterSums::dimension)
                        .orWithheld("too few clusters of " + Gyration.LEAST_SIZE
                                + " pixels or more, in a range of sizes, lie clear of the border"));
    }

    /** Where every image agrees the jackknife sees no error, so the exact binomial bound stands in. */
    private static Estimate spanning(ClusterSums whole, List<ClusterSums> leftOut) {
        double share = whole.perImage(Sum.SPANS);
        if (leftOut.size() > 1 && (share == 0 || share == 1)) {
            double bound = 1 - Math.pow(0.025, 1.0 / leftOut.size());
            return new Estimate(share, share - bound, share + bound, "").within(0, 1);
        }
        return Estimate.jackknife(whole, leftOut, sums -> sums.perImage(Sum.SPANS))
                .within(0, 1);
    }

    /** The number of clusters that the fitted law gives to the sizes from one to another, inclusive. */
    public double fitted(int from, int to) {
        double inRange = IntStream.range(0, sizes.length())
                .filter(i -> law.contains(sizes.size(i)))
                .mapToDouble(sizes::clusters)
                .sum();
        return inRange * (law.shareUpTo(tau.value(), to) - law.shareUpTo(tau.value(), from - 1));
    }
}
