package org.lodestone.patches.thermo;

import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.Trigamma;
import org.lodestone.stats.Minimum;

/**
 * The entropy estimator of Nemenman, Shafee and Bialek: the posterior mean under a mixture of symmetric Dirichlet
 * priors, whose concentrations β are weighted so that the prior on the entropy is nearly flat.
 */
final class Nsb {
    /** The integral over ln β stops where the posterior has fallen by this many e-folds. */
    private static final double DEPTH = 18;

    private static final double LARGEST_LOG = 45;
    private static final double LONGEST_STEP = 0.4;
    private static final int LEAST_STEPS = 20;
    /** From here on, the two terms of the prior cancel too nearly to be subtracted. */
    private static final double ASYMPTOTIC = 1e4;

    private final Levels levels;
    private final double states;
    private final double leastLog;

    private Nsb(Levels levels, double states) {
        this.levels = levels;
        this.states = states;
        leastLog = -Math.log(states) - 2 * DEPTH;
    }

    /** In bits, for so many possible states. */
    static double entropy(Levels levels, double states) {
        return new Nsb(levels, states).posteriorMean() / Math.log(2);
    }

    private double posteriorMean() {
        Minimum mode = Minimum.search(this::surprise, leastLog, LARGEST_LOG, 8, 1e-4);
        double from = edge(mode, -1);
        double to = edge(mode, 1);
        int steps = Math.max(LEAST_STEPS, (int) ((to - from) / LONGEST_STEP));
        double total = 0;
        double sum = 0;
        for (int step = 0; step <= steps; step++) {
            double logBeta = from + (to - from) * step / steps;
            double weight = Math.exp(mode.value() - surprise(logBeta));
            total += weight;
            sum += weight * meanEntropy(Math.exp(logBeta));
        }
        return sum / total;
    }

    /** A place on one side of the mode beyond which the posterior is negligible, but not far beyond. */
    private double edge(Minimum mode, int side) {
        double distance = 2e-4;
        while (true) {
            double place = Math.clamp(mode.at() + side * distance, leastLog, LARGEST_LOG);
            double fall = surprise(place) - mode.value();
            if (fall > DEPTH || place == leastLog || place == LARGEST_LOG) {
                return place;
            }
            // A Gaussian would reach the depth at this distance.
            distance *= Math.clamp(1.1 * Math.sqrt(DEPTH / Math.max(fall, 1e-9)), 1.2, 10);
        }
    }

    /** Minus the logarithm of the posterior density of ln β, up to a constant. */
    private double surprise(double logBeta) {
        double beta = Math.exp(logBeta);
        double prior = beta < ASYMPTOTIC
                ? states * Trigamma.value(states * beta + 1) - Trigamma.value(beta + 1)
                : (1 - 1 / states) / (2 * beta * beta);
        double sum = -logBeta - Math.log(prior) - LogBeta.value(levels.samples(), states * beta);
        for (int i = 0; i < levels.size(); i++) {
            sum += levels.patterns(i) * LogBeta.value(levels.count(i), beta);
        }
        return sum;
    }

    /** The posterior mean for one β, in nats (Wolpert and Wolf). */
    private double meanEntropy(double beta) {
        double unseen = states;
        double sum = 0;
        for (int i = 0; i < levels.size(); i++) {
            double count = levels.count(i) + beta;
            sum += levels.patterns(i) * count * Digamma.value(count + 1);
            unseen -= levels.patterns(i);
        }
        double total = levels.samples() + states * beta;
        return Digamma.value(total + 1) - (sum + unseen * beta * Digamma.value(beta + 1)) / total;
    }
}
