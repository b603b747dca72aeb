package org.lodestone.cli;

import java.util.Map;
import org.lodestone.generative.Digits;
import org.lodestone.generative.Model;
import org.lodestone.generative.dense.Partition;
import org.lodestone.generative.flow.Ranking;
import org.lodestone.ising.Window;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.report.section.generative.CheckSection;
import org.lodestone.report.section.generative.RankingSection;
import org.lodestone.report.section.generative.SymmetrySection;
import org.lodestone.stats.Seed;

/** What {@code fit} and {@code analyze} do to test their models: sample them beside the data, and rank them. */
final class ModelTests {
    private static final int SIDE = 4;
    private static final int SAMPLES = 200_000;
    private static final int HIDDEN = 8;

    private ModelTests() {}

    /** Brief runs of some models, by name. The first that is symmetric also shows whether its chains break that. */
    static void check(Run run, Map<String, Model> models, boolean warn) {
        if (models.isEmpty()) {
            return;
        }
        Seed seed = run.seed().derive("check");
        run.add(CheckSection.ofFits(
                models.entrySet().stream()
                        .map(named -> new CheckSection.Checked(
                                named.getKey(),
                                named.getValue().machine().layout(),
                                named.getValue().check(seed, run.workers())))
                        .toList(),
                warn));
        models.entrySet().stream()
                .filter(named -> named.getValue().machine().isSymmetric())
                .limit(1)
                .forEach(named -> run.add(
                        SymmetrySection.of(named.getKey(), named.getValue().symmetryBreaking(seed, run.workers()))));
    }

    /** The comparison at a bounded cost: of spins few enough to enumerate, or else of 4 × 4 corners of one layer. */
    static void compareSmall(Run run, Digits samples, int hidden, FitSettings settings) {
        Digits few = samples.thinned(SAMPLES);
        if (!Partition.canEnumerate(few.layout().spins(), few.alphabet())
                && few.layout() instanceof Window.Patch patch
                && patch.side() > SIDE
                && patch.layers().size() == 1) {
            few = few.corner(SIDE);
        }
        if (Partition.canEnumerate(few.layout().spins(), few.alphabet())
                && few.groups() > 1
                && few.layout().spins() > 1) {
            compare(run, few, hidden, settings);
        }
    }

    /** With so many hidden units, or a few if that is 0. */
    static void compare(Run run, Digits samples, int hidden, FitSettings settings) {
        int units = !samples.alphabet().isBinary() ? 0 : hidden > 0 ? hidden : HIDDEN;
        Seed seed = run.seed().derive("comparison");
        run.add(RankingSection.of(run.workers()
                .checkpoints()
                .remember("comparison", () -> Ranking.of(samples, units, settings, seed, run.workers()))));
    }
}
