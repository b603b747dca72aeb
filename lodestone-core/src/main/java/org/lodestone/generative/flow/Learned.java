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
    /** They are tried in rising order, since a large ridge switches hidden units off for good. */
    private static final List<Double> RIDGES = List.of(1e-4, 1e-3, 1e-2, 1e-1);

    /** A descent stops when its next step promises less than this share of the objective. */
    private static final double ENOUGH = 1e-7;

    /** With hidden units the objective is not convex and has long, flat valleys, in which nothing is gained. */
    private static final double ENOUGH_WITH_HIDDEN = 1e-6;

    private static final double ENOUGH_TO_CHOOSE = 1e-5;
    private static final int PASSES_TO_CHOOSE = 100;

    /** Fits spins of any base. */
    public static Learned of(Architecture architecture, Digits data, FitSettings settings, Workers workers) {
        return of(
                architecture,
                new double[architecture.count()],
                data,
                settings,
                new Degeneracy(List.of(), List.of(), 0),
                workers);
    }

    /** Adds hidden units to a pairwise fit, and trains them together with its couplings, under its settings. */
    public static Learned withHidden(Fit pairwise, Samples samples, int units, Seed seed, Workers workers) {
        FitSettings settings = pairwise.settings();
        Architecture architecture = new Architecture(samples.layout(), Alphabet.BINARY, units, !settings.symmetric());
        double[] start = architecture.start(pairwise.model(), seed.derive("filters"));
        return of(architecture, start, Digits.of(samples), settings, pairwise.degeneracy(), workers);
    }

    private static Learned of(
            Architecture architecture,
            double[] start,
            Digits data,
            FitSettings settings,
            Degeneracy degeneracy,
            Workers workers) {
        boolean hidden = architecture.indices.length > data.layout().targets();
        try (Progress.Task task = workers.progress().start(hidden ? "fitting hidden units" : "fitting", 0)) {
            Choice choice = settings.choosesRidge() && data.groups() > 1
                    ? choose(architecture, start, data, task, workers)
                    : new Choice(settings.choosesRidge() ? RIDGES.getFirst() : settings.ridge(), start, List.of());
            Descent descent = new Descent(new Flow(architecture, data, workers), choice.theta(), task);
            double enough = hidden ? ENOUGH_WITH_HIDDEN : ENOUGH;
            boolean converged =
                    descent.minimize(choice.ridge(), settings.maxPasses(), outlook -> outlook.gain() < enough);
            boolean runaway = choice.ridge() == 0
                    && (!degeneracy.constants().isEmpty() || !degeneracy.twins().isEmpty());
            Machine machine = architecture.machine(descent.theta());
            return new Learned(
                    machine,
                    new Fit(
                            machine.lateral(),
                            settings,
                            data.size(),
                            descent.value(choice.ridge()),
                            choice.ridge(),
                            choice.trials(),
                            runaway ? Fit.Ending.RUNAWAY : converged ? Fit.Ending.CONVERGED : Fit.Ending.UNFINISHED,
                            descent.passes(),
                            degeneracy,
                            Errors.none("intervals are given for binary spins without hidden units")));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Choice(double ridge, double[] theta, List<Fit.Trial> trials) {}

    /** The ridge that does best on every fourth group, when the model is fitted to the rest. */
    private static Choice choose(
            Architecture architecture, double[] start, Digits data, Progress.Task task, Workers workers) {
        Flow heldOut = new Flow(architecture, data.only(group -> group % 4 == 1), workers);
        Descent descent = new Descent(new Flow(architecture, data.only(group -> group % 4 != 1), workers), start, task);
        List<Fit.Trial> trials = new ArrayList<>();
        Choice best = new Choice(RIDGES.getFirst(), start, trials);
        for (double ridge : RIDGES) {
            descent.minimize(ridge, PASSES_TO_CHOOSE, outlook -> outlook.gain() < ENOUGH_TO_CHOOSE);
            trials.addFirst(new Fit.Trial(
                    ridge, descent.value(0), heldOut.evaluate(descent.theta(), new double[start.length])));
            if (trials.size() > 1
                    && trials.getFirst().heldOut() >= trials.get(1).heldOut()) {
                break;
            }
            best = new Choice(ridge, descent.theta(), trials);
        }
        return new Choice(best.ridge(), best.theta(), List.copyOf(trials));
    }
}
