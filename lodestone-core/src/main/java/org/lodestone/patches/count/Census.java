package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The frequencies of one shape's patterns in an ensemble, and in the parts of it that intervals and sample-size curves
 * need. The parts are made of groups of consecutive images. Groups without a patch are left out of every list.
 *
 * @param leftOut the frequencies without each group in turn; empty if there is one group
 * @param subsamples the ensemble cut into blocks of 1, 2, 4 and 8 groups, as far as that gives two blocks or more
 * @param unshared how many patches show a pattern that no other group has
 */
public record Census(
        Shape shape, Frequencies whole, List<Frequencies> leftOut, List<List<Frequencies>> subsamples, long unshared)
        implements Serializable {
    /** The most groups there are. A rare pattern's count in each then fits one word, four bits apiece. */
    public static final int GROUPS = 16;

    /** Deals things in a row into at most 16 groups of neighbours, as evenly as can be. */
    public static <T> List<List<T>> deal(List<T> items) {
        int size = items.size();
        return IntStream.range(0, Math.min(size, GROUPS))
                .mapToObj(group -> items.subList(first(group, size), first(group + 1, size)))
                .toList();
    }

    /** The first of so many things that is dealt to a group. */
    static int first(int group, int items) {
        return (int) ((long) group * items / Math.min(items, GROUPS));
    }

    /** Takes each pattern's counts once, in any order. Builders of different patterns can be merged. */
    static final class Builder implements Serializable {
        private static final int WHOLE = 1;

        /** Parts below this are a binary tree: n is the union of 2n and 2n + 1, and the leaves are the groups. */
        private static final int LEFT_OUT = 2 * GROUPS;

        private static final int PARTS = LEFT_OUT + GROUPS;
        private static final int FEW = 256;

        private final Frequencies.Builder[] parts =
                Stream.generate(Frequencies.Builder::new).limit(PARTS).toArray(Frequencies.Builder[]::new);

        /** By count and then by part, the patterns that were seen a few times: nearly all, in a few cache lines. */
        private final long[] few = new long[FEW * PARTS];

        private final long[] sums = new long[PARTS];
        private long unshared;

        /** Adds so many patterns, which each have the counts that start at {@code from}, one for every group. */
        void add(long[] counts, int from, long patterns) {
            System.arraycopy(counts, from, sums, GROUPS, GROUPS);
            for (int node = GROUPS - 1; node >= WHOLE; node--) {
                sums[node] = sums[2 * node] + sums[2 * node + 1];
            }
            long total = sums[WHOLE];
            long inCommon = -1;
            for (int group = 0; group < GROUPS; group++) {
                sums[LEFT_OUT + group] = total - sums[GROUPS + group];
                inCommon &= -sums[LEFT_OUT + group]; // stays negative unless one group has them all
            }
            unshared += inCommon < 0 ? 0 : total * patterns;
            if (total < FEW) {
                for (int part = WHOLE; part < PARTS; part++) {
                    few[(int) sums[part] * PARTS + part] += patterns;
                }
            } else {
                for (int part = WHOLE; part < PARTS; part++) {
                    parts[part].add(sums[part], patterns);
                }
            }
        }

        void addAll(Builder other) {
            for (int part = WHOLE; part < PARTS; part++) {
                parts[part].addAll(other.parts[part]);
            }
            PatternCounts.addTo(few, other.few);
            unshared += other.unshared;
        }

        Census build(Shape shape) {
            for (int i = 0; i < few.length; i++) {
                parts[i % PARTS].add(i / PARTS, few[i]);
                few[i] = 0;
            }
            Frequencies whole = parts[WHOLE].build();
            List<List<Frequencies>> subsamples = new ArrayList<>();
            for (int first = GROUPS; first > WHOLE; first /= 2) {
                List<Frequencies> level = proper(Arrays.stream(parts, first, 2 * first), whole);
                if (!level.isEmpty()
                        && (subsamples.isEmpty() || subsamples.getLast().size() > level.size())) {
                    subsamples.add(level);
                }
            }
            return new Census(
                    shape,
                    whole,
                    proper(Arrays.stream(parts, LEFT_OUT, PARTS), whole),
                    List.copyOf(subsamples),
                    unshared);
        }

        /** Those parts that are neither empty nor everything. */
        private static List<Frequencies> proper(Stream<Frequencies.Builder> parts, Frequencies whole) {
            return parts.map(Frequencies.Builder::build)
                    .filter(part -> part.samples() > 0 && part.samples() < whole.samples())
                    .toList();
        }
    }
}
