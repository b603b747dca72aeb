package org.lodestone.patches.count;

import java.util.Arrays;
import java.util.List;

/** How often each pattern of a small shape occurs, by its code, in each group of consecutive images. */
public final class PatternCounts {
    private final Shape shape;
    private final List<long[]> groups;
    private final long[] totals;
    private final long[] samples;

    /** Takes over a table for each of at most {@link Census#GROUPS} groups. */
    public PatternCounts(Shape shape, List<long[]> groups) {
        this.shape = shape;
        this.groups = List.copyOf(groups);
        totals = new long[1 << shape.pixels()];
        samples = new long[groups.size()];
        for (int group = 0; group < samples.length; group++) {
            samples[group] = addTo(totals, groups.get(group));
        }
    }

    /** Adds one table to another, and returns how much that added. */
    public static long addTo(long[] sums, long[] counts) {
        long added = 0;
        for (int i = 0; i < counts.length; i++) {
            sums[i] += counts[i];
            added += counts[i];
        }
        return added;
    }

    public Shape shape() {
        return shape;
    }

    /** The number of possible patterns. */
    public int states() {
        return totals.length;
    }

    public int groups() {
        return samples.length;
    }

    public long count(int code) {
        return totals[code];
    }

    public long count(int code, int group) {
        return groups.get(group)[code];
    }

    public long samples() {
        return Arrays.stream(samples).sum();
    }

    public long samples(int group) {
        return samples[group];
    }

    public Census census() {
        Census.Builder census = new Census.Builder();
        long[] counts = new long[Census.GROUPS];
        for (int code = 0; code < totals.length; code++) {
            if (totals[code] > 0) {
                census.add(byGroup(code, counts), 0, 1);
            }
        }
        return census.build(shape);
    }

    /** Fills an array with one pattern's count in each group, and returns it. */
    public long[] byGroup(int code, long[] counts) {
        for (int group = 0; group < samples.length; group++) {
            counts[group] = count(code, group);
        }
        return counts;
    }
}
