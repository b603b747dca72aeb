package org.lodestone.generative;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.lodestone.stats.Moments;

/**
 * The moments that a pairwise model is meant to match: ⟨σ_i⟩ for each target of a layout, and ⟨σ_i σ_j⟩ of each target
 * with each spin, laid out as the fields and the couplings are. One that was not measured is NaN.
 */
public final class Correlations implements Serializable {
    /** Stands in for the spread of a moment that hardly varies, which no sample could match on its own scale. */
    private static final double LEAST_VARIANCE = 0.01;

    private final double[] means;
    private final double[] products;
    private final long samples;

    /** Takes over the arrays. */
    public Correlations(double[] means, double[] products, long samples) {
        this.means = means;
        this.products = products;
        this.samples = samples;
    }

    /** Over the samples of all the parts. */
    public static Correlations pooled(List<Correlations> parts) {
        long samples = parts.stream().mapToLong(Correlations::samples).sum();
        double[] means = new double[parts.getFirst().means.length];
        double[] products = new double[parts.getFirst().products.length];
        for (Correlations part : parts) {
            double share = (double) part.samples / samples;
            Arrays.setAll(means, i -> means[i] + share * part.means[i]);
            Arrays.setAll(products, i -> products[i] + share * part.products[i]);
        }
        return new Correlations(means, products, samples);
    }

    /** Those of the samples together with their negatives. */
    public Correlations symmetrised() {
        return new Correlations(new double[means.length], products, samples);
    }

    public int targets() {
        return means.length;
    }

    public int spins() {
        return products.length / means.length;
    }

    public long samples() {
        return samples;
    }

    public double mean(int target) {
        return means[target];
    }

    public double product(int target, int spin) {
        return products[target * spins() + spin];
    }

    /** ⟨σ_i σ_j⟩ of fully connected spins, where the one after the last is a ghost that is always up. */
    public double withGhost(int i, int j) {
        int ghost = means.length;
        return i == ghost ? (j == ghost ? 1 : means[j]) : j == ghost ? means[i] : products[i * ghost + j];
    }

    /**
     * How far another's moments are from these: the root mean square of the differences, each in units of its standard
     * deviation over single samples. It is taken over the means and over the pairs, and the larger counts.
     */
    public double gap(Correlations other) {
        Moments ofMeans = new Moments();
        Moments ofPairs = new Moments();
        for (int i = 0; i < targets(); i++) {
            // ⟨σ_i²⟩ bounds ⟨σ_i² σ_j²⟩, and equals it for binary spins.
            double square = product(i, i);
            addSquaredGap(ofMeans, mean(i), other.mean(i), square);
            for (int j = 0; j < spins(); j++) {
                addSquaredGap(ofPairs, product(i, j), other.product(i, j), square);
            }
        }
        return Math.sqrt(Math.max(ofMeans.mean(), ofPairs.mean()));
    }

    private static void addSquaredGap(Moments squares, double moment, double other, double square) {
        if (!Double.isNaN(moment - other)) {
            squares.add((moment - other) * (moment - other) / Math.max(LEAST_VARIANCE, square - moment * moment));
        }
    }
}
