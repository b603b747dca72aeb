package org.lodestone.ising.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.lodestone.ising.fit.Fit.Trial;

/**
 * Chooses the ridge. It fits three quarters of the groups at ridges of 10^(k/2), each from where the last one ended,
 * and goes on for as long as the loss on the other quarter falls.
 */
final class RidgePath {
    /** The range of k. The least ridge, 10⁻⁴, keeps the parameters of constant and twin spins below about 8. */
    private static final int LEAST = -8;

    private static final int MOST = 6;

    /** A trial needs only to rank the ridges. */
    private static final double TOLERANCE = Double.parseDouble(System.getProperty("PT", "2e-5"));

    private static final int PASSES = 100;

    private final Loss training;
    private final Loss heldOut;
    private final int first;
    private final List<Trial> trials = new ArrayList<>();
    private Trial best = new Trial(Double.NaN, Double.NaN, Double.POSITIVE_INFINITY);
    private double[] bestTheta = {};

    /** There must be two groups or more. */
    RidgePath(Loss loss, int groups, int spins) {
        training = loss.over(isHeldOut(groups).negate());
        heldOut = loss.over(isHeldOut(groups));
        first = Math.clamp(Math.round(2 * Math.log10(30.0 * spins / training.samples())), -3, MOST);
    }

    static IntPredicate isHeldOut(int groups) {
        return group -> group % 4 == Math.min(3, groups - 1);
    }

    Loss training() {
        return training;
    }

    /** Enough for so few samples that the descent is safe. */
    double firstRidge() {
        return ridge(first);
    }

    /** Walks the path with a descent of {@link #training()}: down, or up if the first step down is no better. */
    void walk(Descent descent) {
        int k = first;
        while (k >= LEAST && improves(descent, k)) {
            k--;
        }
        if (k == first - 1) {
            descent.switchTo(training, bestTheta);
            k = first + 1;
            while (k <= MOST && improves(descent, k)) {
                k++;
            }
        }
    }

    private boolean improves(Descent descent, int k) {
        int before = descent.passes();
        // Always one step, or a small change of ridge would look like none.
        descent.minimize(ridge(k), PASSES, next -> next.gain() < TOLERANCE && descent.passes() > before);
        double[] theta = descent.theta();
        Trial trial = new Trial(ridge(k), descent.value(0), heldOut.evaluate(theta, new double[theta.length]));
        trials.add(trial);
        boolean clearly = trial.heldOut() < best.heldOut() * (1 - TOLERANCE);
        if (trial.heldOut() < best.heldOut() || trials.size() == 1) {
            best = trial;
            bestTheta = theta;
        }
        return clearly;
    }

    /** Rounded to 1 and 3 times a power of ten, so that it can be typed. */
    private static double ridge(int k) {
        return Double.parseDouble((k % 2 == 0 ? "1e" : "3e") + Math.floorDiv(k, 2));
    }

    double chosen() {
        return best.ridge();
    }

    /** The optimum of the training groups at the chosen ridge. */
    double[] theta() {
        return bestTheta;
    }

    List<Trial> trials() {
        return trials.stream()
                .sorted(Comparator.comparingDouble(Trial::ridge).reversed())
                .toList();
    }
}
