package org.lodestone.ising.fit;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Workers;

/**
 * Standard errors by the jackknife over groups of samples. In place of a new fit without each group, one Newton step is
 * taken from the optimum, in which the parameters of a class move together: so all the groups cost about two passes.
 *
 * @param standard in the place of each parameter, its standard error, or for a window that of the mean over its layers
 *     and distance; NaN where there is none
 * @param note why there are none at all; empty if there are some
 */
public record Errors(IsingModel standard, int groups, String note) implements Serializable {
    /** Couplings beyond this squared distance share one class for each pair of layers, and get no error. */
    public static final int MAX_DISTANCE2 = 25;

    /** Spins with no geometry get an error for each parameter, up to this many of them. */
    public static final int MAX_NAMED_SPINS = 40;

    static Errors none(Parameters parameters, String note) {
        double[] unknown = new double[parameters.count()];
        Arrays.fill(unknown, Double.NaN);
        return new Errors(parameters.model(unknown), 0, note);
    }

    /** The loss must have been evaluated last at θ, its optimum. */
    static Errors of(Samples samples, Parameters parameters, Loss loss, double[] theta, double ridge, Workers workers) {
        if (!samples.resamplable() || samples.groups() < 2) {
            return none(parameters, "an interval needs more than one image or sample");
        }
        if (!(samples.layout() instanceof Window) && parameters.spins() > MAX_NAMED_SPINS) {
            return none(parameters, "single couplings get intervals for up to " + MAX_NAMED_SPINS + " spins");
        }
        Classes classes = samples.layout() instanceof Window window
                ? Classes.byDistance(parameters, window, MAX_DISTANCE2)
                : Classes.singletons(parameters.count());
        List<double[]> shifts = shifts(samples.groups(), classes, loss, theta, ridge, workers);
        double[] byClass = IntStream.range(0, classes.count())
                .mapToDouble(c -> spread(shifts, c))
                .toArray();
        double[] errors = new double[theta.length];
        Arrays.setAll(errors, p -> classes.isFar(p) ? Double.NaN : byClass[classes.of(p)]);
        return new Errors(parameters.model(errors), samples.groups(), "");
    }

    /** How each class would move if each group were left out. */
    private static List<double[]> shifts(
            int groups, Classes classes, Loss loss, double[] theta, double ridge, Workers workers) {
        Curvature curvature = loss.curvature(theta);
        DMatrixRMaj whole = curvature.hessian(classes, _ -> true);
        double[] penalty = classes.sums(Vectors.times(ridge, theta));
        return workers.fitting(64L * theta.length + 32L * whole.getNumElements())
                .map(groups, group -> {
                    Loss own = loss.over(other -> other == group);
                    double share = (double) own.samples() / loss.samples();
                    double[] gradient = new double[theta.length];
                    own.evaluate(theta, gradient);
                    DMatrixRMaj rest = curvature.hessian(classes, other -> other == group);
                    CommonOps_DDRM.subtract(whole, rest, rest);
                    for (int c = 0; c < classes.count(); c++) {
                        rest.add(c, c, (1 - share) * ridge * classes.size(c));
                    }
                    double[] pull = Vectors.plus(classes.sums(gradient), 1, penalty);
                    return Cholesky.inverse(rest, 0).apply(Vectors.times(share, pull));
                });
    }

    private static double spread(List<double[]> shifts, int c) {
        double mean = shifts.stream().mapToDouble(shift -> shift[c]).sum() / shifts.size();
        double squares = shifts.stream()
                .mapToDouble(shift -> (shift[c] - mean) * (shift[c] - mean))
                .sum();
        return Math.sqrt(squares * (shifts.size() - 1) / shifts.size());
    }

    /** A value in the place of a coupling, with that place's interval. */
    public Estimate ofCoupling(double value, int target, int spin) {
        return Estimate.withError(value, standard.coupling(target, spin), groups);
    }

    public Estimate ofField(double value, int target) {
        return Estimate.withError(value, standard.field(target), groups);
    }
}
