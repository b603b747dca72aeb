package org.lodestone.patches.basins;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.stats.Seed;

/**
 * The local minima of energy among the patterns of a small shape, and their basins (Stephens, Fig. 4a).
 *
 * <p>A minimum is strictly more frequent than each single-pixel flip of it. A pattern descends to its most frequent
 * neighbour while that is strictly more frequent, the earliest pixel on a tie. One that stalls on a plateau has no basin.
 */
public final class Landscape {
    /** The shape whose minima the paper shows. */
    public static final Shape SHAPE = new Shape(4, 4);

    public static final int RESAMPLES = 200;

    /** What {@link #basin} gives for a pattern that reaches no minimum. */
    static final int NO_BASIN = -1;

    /**
     * One minimum.
     *
     * @param basinCount how many patches descend to it
     * @param basinPatterns how many of the patterns that were seen descend to it
     * @param survival the share of resamples of the images in which it is still a minimum; NaN for a single image
     */
    public record Minimum(int code, long count, long basinCount, int basinPatterns, double survival) {}

    private final PatternCounts counts;
    private final int[] basins;
    private final List<Minimum> minima;

    public Landscape(PatternCounts counts, Seed seed) {
        this.counts = counts;
        int[] steepest = new int[counts.states()];
        Arrays.setAll(steepest, this::likeliestNeighbour);
        int[] codes = IntStream.range(0, counts.states())
                .filter(code -> counts.count(code) > counts.count(steepest[code]))
                .boxed()
                .sorted(Comparator.comparingLong(code -> -counts.count(code)))
                .mapToInt(Integer::intValue)
                .toArray();
        basins = new int[counts.states()];
        Arrays.fill(basins, NO_BASIN);
        for (int rank = 0; rank < codes.length; rank++) {
            basins[codes[rank]] = rank;
        }
        long[] patches = new long[codes.length];
        int[] patterns = new int[codes.length];
        for (int code = 0; code < basins.length; code++) {
            basins[code] = basins[descend(code, steepest)];
            if (basins[code] != NO_BASIN && counts.count(code) > 0) {
                patches[basins[code]] += counts.count(code);
                patterns[basins[code]]++;
            }
        }
        List<int[]> resamples = resamples(seed.derive("minima").random());
        minima = IntStream.range(0, codes.length)
                .mapToObj(rank -> new Minimum(
                        codes[rank],
                        counts.count(codes[rank]),
                        patches[rank],
                        patterns[rank],
                        survival(codes[rank], resamples)))
                .toList();
    }

    /** By falling count, then rising code. */
    public List<Minimum> minima() {
        return minima;
    }

    /** The number of patches. */
    public long samples() {
        return counts.samples();
    }

    /** The place in {@link #minima()} of the minimum that a pattern descends to. */
    int basin(int code) {
        return basins[code];
    }

    private int likeliestNeighbour(int code) {
        int best = code ^ counts.states() >> 1;
        for (int pixel = counts.states() >> 2; pixel > 0; pixel >>= 1) {
            best = counts.count(code ^ pixel) > counts.count(best) ? code ^ pixel : best;
        }
        return best;
    }

    private int descend(int code, int[] steepest) {
        int end = code;
        while (counts.count(steepest[end]) > counts.count(end)) {
            end = steepest[end];
        }
        return end;
    }

    /** Draws of the groups that have patches, with replacement. */
    private List<int[]> resamples(UniformRandomProvider random) {
        int[] groups = IntStream.range(0, counts.groups())
                .filter(group -> counts.samples(group) > 0)
                .toArray();
        int[][] draws = new int[groups.length < 2 ? 0 : RESAMPLES][groups.length];
        for (int[] draw : draws) {
            Arrays.setAll(draw, _ -> groups[random.nextInt(groups.length)]);
        }
        return List.of(draws);
    }

    private double survival(int code, List<int[]> resamples) {
        long[][] leads = new long[counts.shape().pixels()][counts.groups()];
        for (int pixel = 0; pixel < leads.length; pixel++) {
            int neighbour = code ^ 1 << pixel;
            Arrays.setAll(leads[pixel], group -> counts.count(code, group) - counts.count(neighbour, group));
        }
        return (double) resamples.stream().filter(draw -> leadsAll(leads, draw)).count() / resamples.size();
    }

    private static boolean leadsAll(long[][] leads, int[] draw) {
        for (long[] lead : leads) {
            long sum = 0;
            for (int group : draw) {
                sum += lead[group];
            }
            if (sum <= 0) {
                return false;
            }
        }
        return true;
    }
}
