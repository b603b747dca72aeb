package org.lodestone.generative.flow;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.lodestone.generative.Alphabet;
import org.lodestone.generative.Digits;
import org.lodestone.generative.Machine;
import org.lodestone.ising.Samples;
import org.lodestone.ising.fit.Degeneracy;
import org.lodestone.ising.fit.Descent;
import org.lodestone.ising.fit.Errors;
import org.lodestone.ising.fit.Fit;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.stats.Seed;
import org.lodestone.study.Progress;
import org.lodestone.study.Workers;

/**
 * A machine fitted by minimum probability flow.
 *
 * <pre>{@code
 * Fit pairwise = Fit.of(samples, FitSettings.DEFAULT, workers);
 * Machine machine = Learned.withHidden(pairwise, samples, 8, seed, workers).machine();
 * }</pre>
 *
 * @param fit its lateral part, with the objective and the ridge of the whole
 */
public record Learned(Machine machine, Fit fit) implements Serializable {
    private static final List<Double> RIDGES = List.of(1e-1, 1e-2, 1e-3, 1e-4);

    /** A descent stops when its next step promises less than this share of the objective. */
    private static final double ENOUGH = 1e-7;

    /** With hidden units the objective is not convex and has long, flat valleys, in which nothing is gained. */
    private static final double ENOUGH_WITH_HIDDEN = Double.parseDouble(System.getProperty("ENOUGH", "1e-6"));

    private static final double ENOUGH_TO_CHOOSE = 1e-5;

    private static final Errors NO_ERRORS = Errors.none("intervals are given for binary spins without hidden units");

    /** Fits spins of any base, choosing the ridge on every fourth group if the settings give none. */
    public static Learned of(Architecture architecture, Digits data, FitSettings settings, Workers workers) {
        try (Progress.Task task = workers.progress().start("fitting", 0)) {
            double[] start = new double[architecture.count()];
            double ridge = settings.choosesRidge() ? RIDGES.getLast() : settings.ridge();
            List<Fit.Trial> trials = new ArrayList<>();
            if (settings.choosesRidge() && data.groups() > 1) {
                Flow heldOut = new Flow(architecture, data.only(group -> group % 4 == 1), workers);
                Descent trial =
                        new Descent(new Flow(architecture, data.only(group -> group % 4 != 1), workers), start, task);
                double least = Double.POSITIVE_INFINITY;
                for (double candidate : RIDGES) {
                    trial.minimize(candidate, settings.maxPasses(), outlook -> outlook.gain() < ENOUGH_TO_CHOOSE);
                    double loss = heldOut.evaluate(trial.theta(), new double[start.length]);
                    trials.add(new Fit.Trial(candidate, trial.value(0), loss));
                    if (!(loss < least)) {
                        break;
                    }
                    least = loss;
                    ridge = candidate;
                    start = trial.theta();
                }
            }
            Descent descent = new Descent(new Flow(architecture, data, workers), start, task);
            boolean converged = descent.minimize(ridge, settings.maxPasses(), outlook -> outlook.gain() < ENOUGH);
            Machine machine = architecture.machine(descent.theta());
            return new Learned(
                    machine,
                    new Fit(
                            machine.lateral(),
                            settings,
                            data.size(),
                            descent.value(ridge),
                            ridge,
                            List.copyOf(trials),
                            converged ? Fit.Ending.CONVERGED : Fit.Ending.UNFINISHED,
                            descent.passes(),
                            new Degeneracy(List.of(), List.of(), 0),
                            NO_ERRORS));
        }
    }

    /**
     * Adds hidden units to a pairwise fit, and trains them together with its couplings. The ridge, and the trials that
     * chose it, stay the pairwise fit's.
     */
    public static Learned withHidden(Fit pairwise, Samples samples, int units, Seed seed, Workers workers) {
        FitSettings settings = pairwise.settings();
        Architecture architecture = new Architecture(samples.layout(), Alphabet.BINARY, units, !settings.symmetric());
        try (Progress.Task task = workers.progress().start("fitting hidden units", 0)) {
            double[] start = architecture.start(pairwise.model(), seed.derive("filters"));
            Descent descent = new Descent(new Flow(architecture, Digits.of(samples), workers), start, task);
            boolean converged = descent.minimize(
                    pairwise.ridge(), settings.maxPasses(), outlook -> outlook.gain() < ENOUGH_WITH_HIDDEN);
            Fit.Ending ending = converged ? Fit.Ending.CONVERGED : Fit.Ending.UNFINISHED;
            Machine machine = architecture.machine(descent.theta());
            return new Learned(
                    machine,
                    new Fit(
                            machine.lateral(),
                            settings,
                            samples.size(),
                            descent.value(pairwise.ridge()),
                            pairwise.ridge(),
                            pairwise.trials(),
                            pairwise.ending() == Fit.Ending.RUNAWAY ? Fit.Ending.RUNAWAY : ending,
                            pairwise.passes() + descent.passes(),
                            pairwise.degeneracy(),
                            NO_ERRORS));
        }
    }
}
