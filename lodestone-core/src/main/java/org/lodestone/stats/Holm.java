package org.lodestone.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's step-down correction, which bounds the chance of any false alarm however the tests depend on each other. */
public final class Holm {
    private Holm() {}

    /** The adjusted p-values, in the same order. A NaN is a test that was not made, and stays NaN. */
    public static double[] adjust(double[] p) {
        List<Integer> rising = IntStream.range(0, p.length)
                .filter(i -> !Double.isNaN(p[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .toList();
        double[] adjusted = p.clone();
        double highest = 0;
        for (int rank = 0; rank < rising.size(); rank++) {
            highest = Math.clamp((rising.size() - rank) * p[rising.get(rank)], highest, 1);
            adjusted[rising.get(rank)] = highest;
        }
        return adjusted;
    }
}
