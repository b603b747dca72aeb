package org.lodestone.ising.fit;

import java.util.List;
import java.util.function.IntPredicate;
import org.lodestone.ising.Samples;
import org.lodestone.ising.fit.Descent.Outlook;
import org.lodestone.ising.fit.Fit.Ending;
import org.lodestone.ising.fit.Fit.Trial;
import org.lodestone.study.Progress;
import org.lodestone.study.Workers;

/** The course of one fit: a start on subsamples, the choice of the ridge, the last descent, and the verdict. */
final class Fitter {
    /** At the optimum, the next step promises less than this share of the objective, */
    private static final double GAIN = Double.parseDouble(System.getProperty("GAIN", "5e-8"));

    /** and moves no parameter by more than this. A runaway gains ever less, but by steps that do not shrink. */
    private static final double MOVE = Double.parseDouble(System.getProperty("MOVE", "5e-3"));

    /** Each subsample is this many times larger than the last, and the first has at least so many samples a spin. */
    private static final int GROWTH = Integer.getInteger("GROWTH", 4);

    private static final int SAMPLES_PER_SPIN = Integer.getInteger("SPS", 30);

    private static final int SUBSAMPLE_PASSES = 30;

    /** The ridge when there is one sample, and so none to hold out. */
    private static final double LONE_RIDGE = 1;

    private final Samples samples;
    private final FitSettings settings;
    private final Workers workers;
    private final Parameters parameters;

    Fitter(Samples samples, FitSettings settings, Workers workers) {
        Limits.check(samples.layout(), samples.size(), settings.method());
        this.samples = samples;
        this.settings = settings;
        this.workers = workers;
        parameters = new Parameters(samples.layout(), !settings.symmetric());
    }

    Fit fit() {
        try (Progress.Task task =
                workers.progress().start("passes to fit " + samples.layout().label(), 0)) {
            Loss loss = loss(1);
            if (!settings.choosesRidge() || samples.groups() < 2) {
                double ridge = settings.choosesRidge() ? LONE_RIDGE : settings.ridge();
                return finish(start(loss, _ -> true, ridge, task), loss, ridge, List.of());
            }
            RidgePath path = new RidgePath(loss, samples.groups(), parameters.spins());
            IntPredicate training = RidgePath.isHeldOut(samples.groups()).negate();
            Descent descent = start(path.training(), training, path.firstRidge(), task);
            path.walk(descent);
            descent.switchTo(loss, path.theta());
            return finish(descent, loss, path.chosen(), path.trials());
        }
    }

    private Loss loss(int step) {
        return settings.method() == Method.EXACT
                ? ExactLoss.of(samples, parameters)
                : LocalLoss.of(samples, step, parameters, settings.method(), workers);
    }

    /**
     * A descent of the loss that has been brought near its optimum on ever larger subsamples of its groups. Each has a
     * ridge that suits its size, and is left when what remains to gain is less than its own noise.
     */
    private Descent start(Loss loss, IntPredicate groups, double ridge, Progress.Task task) {
        double[] origin = new double[parameters.count()];
        long least = Math.max(2048, SAMPLES_PER_SPIN * parameters.spins());
        int step = 1;
        while (settings.method() != Method.EXACT && loss.samples() / step / GROWTH >= least) {
            step *= GROWTH;
        }
        Loss stage = step == 1 ? loss : loss(step).over(groups);
        Descent descent = new Descent(stage, origin, task);
        while (step > 1) {
            double noise = (double) parameters.count() / parameters.targets() / stage.samples();
            double tolerance = Double.parseDouble(System.getProperty("ST", "0.1")) * noise;
            descent.minimize(
                    Math.max(ridge, Double.parseDouble(System.getProperty("SR", "10")) * noise),
                    SUBSAMPLE_PASSES,
                    next -> next.gain() < tolerance);
            step /= GROWTH;
            stage = step == 1 ? loss : loss(step).over(groups);
            if (Boolean.getBoolean("T")) System.err.println("stage " + stage.samples());
            descent.switchTo(stage, descent.theta());
        }
        return descent;
    }

    private Fit finish(Descent descent, Loss loss, double ridge, List<Trial> trials) {
        Degeneracy degeneracy = Degeneracy.of(samples);
        boolean hopeless = ridge == 0 && degeneracy.forbidsOptimum(parameters);
        boolean stopped = descent.minimize(
                ridge,
                settings.maxPasses(),
                next -> isSettled(next)
                        || (ridge == 0 && isBeyondEvidence(descent))
                        || (hopeless && next.gain() < 1e-5));
        Ending ending = hopeless || (ridge == 0 && isBeyondEvidence(descent))
                ? Ending.RUNAWAY
                : stopped ? Ending.CONVERGED : Ending.UNFINISHED;
        Errors errors = ending == Ending.CONVERGED
                ? Errors.of(samples, parameters, loss, descent.theta(), ridge, workers)
                : Errors.none(parameters, "the fit has not converged");
        return new Fit(
                parameters.model(descent.theta()),
                settings,
                samples.size(),
                descent.value(ridge),
                ridge,
                trials,
                ending,
                descent.passes(),
                degeneracy,
                errors);
    }

    private static boolean isSettled(Outlook next) {
        return next.gain() < GAIN && next.move() < MOVE;
    }

    /** A coupling J claims odds of e^2J. Odds far longer than the number of samples were not read from them. */
    private boolean isBeyondEvidence(Descent descent) {
        return Vectors.largest(descent.theta(), parameters.couplings()) > Math.log(samples.size()) / 2 + 2;
    }
}
