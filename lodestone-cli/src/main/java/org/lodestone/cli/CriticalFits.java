package org.lodestone.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lodestone.generative.Digits;
import org.lodestone.generative.Machine;
import org.lodestone.generative.Model;
import org.lodestone.image.Frame;
import org.lodestone.image.Histogram;
import org.lodestone.io.model.GenerativeArrays;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.report.section.fit.FitSections;
import org.lodestone.study.Study;

/** The fits of {@code analyze}: the critical layer ± 1 singly, and ± 3 jointly on positives and negatives. */
final class CriticalFits {
    private record Size(int side, int samples) {}

    private static final Size QUICK_SINGLE = new Size(FitOptions.PATCH, FitOptions.SAMPLES);
    private static final Size QUICK_JOINT = new Size(4, 100_000);
    private static final Size PAPER_SINGLE = new Size(20, 1_000_000);
    private static final Size PAPER_JOINT = new Size(10, 416_700);

    private final Run run;
    private final FitOptions options;
    private final Size single;
    private final Size joint;
    private final boolean withComparison;

    /** Checks the options, before any image is read. {@code --patch} can shrink the joint model, but not enlarge it. */
    CriticalFits(Run run, FitOptions options, Preset preset) {
        options.check(run);
        this.run = run;
        this.options = options;
        withComparison = preset == Preset.PAPER;
        Size one = preset == Preset.PAPER ? PAPER_SINGLE : QUICK_SINGLE;
        Size all = preset == Preset.PAPER ? PAPER_JOINT : QUICK_JOINT;
        single = new Size(options.patch(one.side()), options.samples(one.samples()));
        joint = new Size(Math.min(single.side(), all.side()), options.samples(all.samples()));
        options.check(run, new Window.Patch(1, List.of(1), single.side()), single.samples());
        options.check(run, new Window.Patch(7, List.of(1, 2, 3, 4, 5, 6, 7), joint.side()), joint.samples());
    }

    /** Plans all the samples for the study's next pass. The result fits them, and adds the models and sections. */
    Supplier<List<Fitted>> plan(Study study, int critical, boolean withTests) {
        List<Supplier<Samples>> planned = new ArrayList<>();
        varying(study, critical, 1).forEach(layer -> planned.add(plan(study, List.of(layer), single)));
        List<Integer> stack = varying(study, critical, 3);
        if (stack.size() > 1) {
            planned.add(plan(study, stack, joint));
        }
        return () -> {
            List<Fitted> fits = new ArrayList<>();
            Map<String, Model> models = new LinkedHashMap<>();
            for (Supplier<Samples> drawn : planned) {
                boolean isJoint = ((Window) drawn.get().layout()).layers().size() > 1;
                Fitted fitted = Fitted.of(run, drawn.get(), options.settings(isJoint));
                Model model = Model.of(Machine.of(fitted.fit().model()), Digits.of(fitted.samples()), run.workers());
                run.folder()
                        .write(
                                "models/" + fitted.name() + ".npz",
                                GenerativeArrays.file(model, Fitted.file(fitted.fit())));
                models.put(fitted.name(), model);
                fits.add(fitted);
            }
            FitSections.of(fits.stream().map(Fitted::fit).toList(), List.of()).forEach(run::add);
            if (withTests) {
                ModelTests.check(run, models, /* warn= */ false);
            }
            if (withTests && withComparison) {
                fits.stream()
                        .filter(fitted ->
                                ((Window) fitted.samples().layout()).layers().equals(List.of(critical)))
                        .forEach(fitted ->
                                ModelTests.compareSmall(run, Digits.of(fitted.samples()), 0, options.settings(false)));
            }
            return fits;
        };
    }

    /** Where no image holds the patch, it shrinks to the largest that one does. */
    private static Supplier<Samples> plan(Study study, List<Integer> layers, Size size) {
        List<Frame> frames = study.readable().frames();
        int room = frames.stream()
                .mapToInt(frame -> Math.min(frame.width(), frame.height()))
                .max()
                .orElseThrow();
        Window patch = new Window.Patch(study.depth(), layers, Math.min(size.side(), room));
        return study.plan(new WindowSampler(patch, size.samples(), frames, study.seed()));
    }

    /** The layers near the critical one that exist and are not constant. */
    private static List<Integer> varying(Study study, int critical, int reach) {
        Histogram histogram = study.survey().histogram();
        int bits = IntStream.range(0, histogram.distinct())
                .map(index -> histogram.level(index) ^ histogram.min())
                .reduce(0, (a, b) -> a | b);
        return IntStream.rangeClosed(Math.max(1, critical - reach), Math.min(study.depth(), critical + reach))
                .filter(layer -> (bits >> (study.depth() - layer) & 1) == 1)
                .boxed()
                .toList();
    }
}
