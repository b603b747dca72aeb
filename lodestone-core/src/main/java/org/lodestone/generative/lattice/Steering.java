package org.lodestone.generative.lattice;

import org.lodestone.generative.Correlations;
import org.lodestone.generative.Magnet;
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
    static double P(String k, double d) {
        return Double.parseDouble(System.getProperty(k, "" + d));
    }

    static final int SWEEPS = (int) P("s", 2);

    /** The shares of the gap that a step would close at once, and for good. */
    private static final double PROPORTIONAL = P("KP", 0.5);

    private static final double INTEGRAL = P("KI", 0.1);

    /** The response is measured anew after so many steps. */
    private static final int RENEWAL = 25;

    /**
     * The ridge on far couplings, in units of the layer's variance. Data has regions larger than any lattice, so its far
     * moments may be out of reach, and without a ridge those couplings would grow until the near moments gave way.
     */
    private static final double FAR_RIDGE = P("RHO", 0.5);

    private Steering() {}

    /** Leaves the canvas's layer at the data's moments, and returns the lattice with that layer's couplings. */
    static Magnet steer(
            Magnet magnet,
            int layer,
            Correlations data,
            boolean withField,
            int steps,
            Canvas canvas,
            Seed seed,
            Progress.Task task) {
        Features features = new Features(magnet.stencil(), layer, withField);
        double[] goal = features.moments(data);
        double variance = data.product(layer, layer) - data.mean(layer) * data.mean(layer);
        double[] learned = features.independent(data.mean(layer));
        double[] theta = learned.clone();
        double[] mean = new double[theta.length];
        double[] start = features.moments(canvas.advance(features.with(magnet, theta), layer, 8 * SWEEPS));
        double ridge = farRidge(variance, 0);
        Response response = Response.of(features, layer, ridge / SWEEPS, canvas, seed);
        for (int step = 1; step <= steps; step++) {
            double[] moments = features.moments(canvas.advance(features.with(magnet, theta), layer, SWEEPS));
            if (step % RENEWAL == 0) {
                ridge = farRidge(variance, (double) step / steps);
                response = Response.of(features, layer, ridge / SWEEPS, canvas, seed.derive(step));
            }
            double ahead = Math.pow(Math.max(0, 1 - step / (P("HOM", 0.6) * steps)), 2);
            double[] gap = new double[theta.length];
            for (int k = 0; k < gap.length; k++) {
                gap[k] = goal[k]
                        + ahead * (start[k] - goal[k])
                        - moments[k]
                        - (features.isFar(k) ? ridge * learned[k] : 0);
            }
            double[] remedy = response.remedy(gap);
            int late = step - steps * 7 / 8;
            for (int k = 0; k < gap.length; k++) {
                learned[k] += INTEGRAL / SWEEPS * remedy[k];
                theta[k] = learned[k] + PROPORTIONAL / SWEEPS * remedy[k];
                mean[k] += late > 0 ? (theta[k] - mean[k]) / late : 0;
            }
            if (step % (int) P("V", 100000) == 0)
                System.out.printf(
                        "  %d m %.4f c %.4f goal %.4f far %.4f goal %.4f h %.3f%n",
                        step,
                        moments[gap.length - 1],
                        moments[13],
                        goal[13],
                        moments[gap.length - 2],
                        goal[gap.length - 2],
                        theta[gap.length - 1]);
            task.advance((long) SWEEPS * canvas.chains.size());
        }
        return features.with(magnet, mean);
    }

    /** Far couplings are let in only as clusters form. Between single spins they would tip whole lattices over. */
    private static double farRidge(double variance, double progress) {
        return FAR_RIDGE * variance * StrictMath.pow(P("HOLD", 1000), Math.max(0, 1 - progress / P("HOLDT", 0.7)));
    }
}
