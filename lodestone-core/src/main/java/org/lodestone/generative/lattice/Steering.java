package org.lodestone.generative.lattice;

import org.lodestone.generative.Correlations;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stencil;
import org.lodestone.stats.Seed;
import org.lodestone.study.Progress;

/**
 * Finds the couplings under which one layer, given those above it, has the data's moments.
 *
 * <p>The layers of images lie at or near a phase boundary, where plain gradient steps swing the chains from one phase
 * to the other. So this is a feedback controller. The goal moves gradually from independent spins to the data. The gap
 * is scaled by the chains' {@link Response}, and acts both at once, which damps the swing, and through its running
 * sum, which is the learning. The result is the mean of the couplings over the last steps.
 */
final class Steering {
    /** In each step. */
    static final int SWEEPS = 2;

    /** The shares of the gap that a step would close at once, and for good. */
    private static final double PROPORTIONAL = 0.5;

    private static final double INTEGRAL = 0.1;

    /** How often the response is measured in the course of the steps. */
    private static final int RENEWALS = 16;

    /** The share of the steps by which the goal has reached the data. */
    private static final double APPROACH = 0.6;

    /**
     * The ridge on far couplings, in units of the layer's variance. Data has regions larger than any lattice, so its far
     * moments may be out of reach, and without a ridge those couplings would grow until the near moments gave way.
     */
    private static final double FAR_RIDGE = 0.1;

    /**
     * Between single spins, far couplings would tip whole lattices over. So their ridge starts this many times larger,
     * and falls over a share of the steps, as clusters form.
     */
    private static final double HELD_BACK = 3000;

    private static final double RELEASE = 0.5;

    private final Stencil stencil;
    private final int layer;
    private final Features features;
    private final Correlations data;
    private final double variance;

    Steering(Stencil stencil, int layer, Correlations data, boolean withField) {
        this.stencil = stencil;
        this.layer = layer;
        this.data = data;
        features = new Features(stencil, layer, withField);
        variance = Math.max(0, data.product(layer, layer) - data.mean(layer) * data.mean(layer));
    }

    /**
     * Most of the steps are for large regions to grow. A layer that is hardly correlated at the stencil's reach has
     * none, and takes as few as a third of them, which are then longer.
     */
    int steps(int most) {
        int farthest = stencil.links().indexOf(new Stencil.Link(layer, stencil.reach(), 0));
        double covariance = data.product(layer, farthest) - data.mean(layer) * data.mean(layer);
        double share = variance == 0 ? 0 : 4 * covariance / variance;
        return (int) Math.ceil(most * Math.clamp(share, 1.0 / 3, 1));
    }

    /** Leaves the canvas's layer at the data's moments, and returns the magnet with that layer's couplings. */
    Magnet steer(Magnet magnet, int most, Canvas canvas, Seed seed, Progress.Task task) {
        int steps = steps(most);
        double integral = INTEGRAL * most / steps;
        double[] goal = features.moments(data);
        double[] learned = features.independent(data.mean(layer));
        double[] theta = learned.clone();
        double[] mean = new double[theta.length];
        double[] start = features.moments(canvas.advance(features.with(magnet, theta), layer, 8 * SWEEPS));
        double ridge = farRidge(0);
        Response response = Response.of(features, layer, ridge / SWEEPS, canvas, seed);
        for (int step = 1; step <= steps; step++) {
            double progress = (double) step / steps;
            double[] moments = features.moments(canvas.advance(features.with(magnet, theta), layer, SWEEPS));
            if (step % Math.ceilDiv(steps, RENEWALS) == 0 && step < steps) {
                ridge = farRidge(progress);
                response = Response.of(features, layer, ridge / SWEEPS, canvas, seed.derive(step));
            }
            double remaining = Math.max(0, 1 - progress / APPROACH);
            double[] gap = new double[theta.length];
            for (int k = 0; k < gap.length; k++) {
                double aim = goal[k] + remaining * remaining * (start[k] - goal[k]);
                gap[k] = aim - moments[k] - (features.isFar(k) ? ridge * learned[k] : 0);
            }
            double[] remedy = response.remedy(gap);
            int late = step - steps * 7 / 8;
            for (int k = 0; k < gap.length; k++) {
                learned[k] += integral / SWEEPS * remedy[k];
                theta[k] = learned[k] + PROPORTIONAL / SWEEPS * remedy[k];
                mean[k] += late > 0 ? (theta[k] - mean[k]) / late : 0;
            }
            task.advance((long) SWEEPS * canvas.chains.size());
        }
        return features.with(magnet, mean);
    }

    private double farRidge(double progress) {
        return FAR_RIDGE * variance * StrictMath.pow(HELD_BACK, Math.max(0, 1 - progress / RELEASE));
    }
}
