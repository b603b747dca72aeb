package org.lodestone.ising.fit;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;

/**
 * Which groups to hold out. A quarter that is rougher than the rest would favour weak couplings, and so a large ridge,
 * whatever the truth. The groups are therefore dealt into quarters by their roughness, back and forth.
 */
final class Folds {
    private static final int COUNT = 4;

    /**
     * Up to this much work, in samples times pairs of spins, every quarter is held out in turn; past it, only the most
     * typical. The work is counted once for each layer, since a stack takes several times the passes.
     */
    private static final double CHEAP = 2e9;

    private Folds() {}

    /** There must be two groups or more. */
    static List<IntPredicate> heldOut(Samples samples) {
        int groups = samples.groups();
        int count = Math.min(COUNT, groups);
        double[] roughness = IntStream.range(0, groups)
                .mapToDouble(group -> roughness(samples, group))
                .toArray();
        List<Integer> ranked = IntStream.range(0, groups)
                .boxed()
                .sorted(Comparator.comparingDouble(group -> roughness[group]))
                .toList();
        int[] foldOf = new int[groups];
        for (int rank = 0; rank < groups; rank++) {
            foldOf[ranked.get(rank)] = rank / count % 2 == 0 ? rank % count : count - 1 - rank % count;
        }
        double mean = mean(roughness, _ -> true);
        Layout layout = samples.layout();
        int layers = layout instanceof Window window ? window.layers().size() : 1;
        boolean cheap = (double) samples.size() * layout.spins() * layout.targets() * layers <= CHEAP;
        return IntStream.range(0, count)
                .<IntPredicate>mapToObj(fold -> group -> foldOf[group] == fold)
                .sorted(Comparator.comparingDouble(fold -> Math.abs(mean(roughness, fold) - mean)))
                .limit(cheap ? count : 1)
                .toList();
    }

    private static double mean(double[] values, IntPredicate chosen) {
        return IntStream.range(0, values.length)
                .filter(chosen)
                .mapToDouble(i -> values[i])
                .average()
                .orElseThrow();
    }

    /** About how often a spin differs from the next, in a sample. */
    private static double roughness(Samples samples, int group) {
        long[] words = samples.spins().words();
        int from = samples.bounds().get(group);
        int to = samples.bounds().get(group + 1);
        long walls = 0;
        for (int at = from * samples.spins().stride(); at < to * samples.spins().stride(); at++) {
            walls += Long.bitCount(words[at] ^ (words[at] >>> 1));
        }
        return (double) walls / samples.size(group);
    }
}
