package org.lodestone.patches.thermo;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.stats.Estimate;

/** The Jensen–Shannon divergence between two distributions of patterns that come from the same groups of images. */
public final class Divergence {
    private final PatternCounts first;
    private final PatternCounts second;
    /** The groups that can be left out without emptying either distribution. */
    private final int[] groups;
    /** These have an item for each of those groups left out, and a last for none. */
    private final double[] firstShare;

    private final double[] secondShare;
    private final double[] sums;

    private Divergence(PatternCounts first, PatternCounts second) {
        this.first = first;
        this.second = second;
        groups = IntStream.range(0, first.groups())
                .filter(group -> first.samples(group) + second.samples(group) > 0)
                .toArray();
        firstShare = shareOfOnePatch(first);
        secondShare = shareOfOnePatch(second);
        sums = new double[groups.length + 1];
    }

    /** In bits. The value is the plug-in one, which a finite sample raises; the interval allows for that. */
    static Estimate between(PatternCounts first, PatternCounts second) {
        return new Divergence(first, second).estimate();
    }

    /** The plug-in value in bits, for two tables of counts; NaN if one is empty. */
    public static double between(long[] first, long[] second) {
        double firstTotal = (double) Arrays.stream(first).sum();
        double secondTotal = (double) Arrays.stream(second).sum();
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += term(first[i] / firstTotal, second[i] / secondTotal);
        }
        return sum / 2 / Math.log(2);
    }

    private Estimate estimate() {
        for (int code = 0; code < first.states(); code++) {
            add(code);
        }
        int n = groups.length;
        double[] bits = Arrays.stream(sums).map(sum -> sum / 2 / Math.log(2)).toArray();
        double[] kept = new double[n];
        Arrays.setAll(kept, i -> secondShare[n] / secondShare[i]);
        // Where one group has all of a distribution, its replicate is NaN, and so there is no interval.
        return Jackknife.allowingForBias(Math.max(0, bits[n]), Arrays.copyOf(bits, n), kept)
                .within(0, 1);
    }

    private double[] shareOfOnePatch(PatternCounts counts) {
        double[] shares = new double[groups.length + 1];
        Arrays.setAll(shares, i -> 1.0 / (counts.samples() - (i < groups.length ? counts.samples(groups[i]) : 0)));
        return shares;
    }

    private void add(int code) {
        long a = first.count(code);
        long b = second.count(code);
        if (a + b > 0) {
            int n = groups.length;
            for (int i = 0; i < n; i++) {
                sums[i] += term(
                        (a - first.count(code, groups[i])) * firstShare[i],
                        (b - second.count(code, groups[i])) * secondShare[i]);
            }
            sums[n] += term(a * firstShare[n], b * secondShare[n]);
        }
    }

    private static double term(double p, double q) {
        if (p == 0 || q == 0) {
            return (p + q) * Math.log(2);
        }
        double inverseMean = 2 / (p + q);
        return p * Math.log(p * inverseMean) + q * Math.log(q * inverseMean);
    }
}
