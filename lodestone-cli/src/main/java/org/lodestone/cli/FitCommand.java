package org.lodestone.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lodestone.image.Frame;
import org.lodestone.io.model.ModelFile;
import org.lodestone.io.spins.SpinFile;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.layers.LayerStatistic;
import org.lodestone.report.Numbers;
import org.lodestone.report.section.fit.FitSections;
import org.lodestone.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fit",
        description = "Learn an Ising model of some layers of images, or of any binary data.",
        footer = {
            "%nExamples:",
            "  lodestone fit images/ --layers 6 --patch 20 --samples 1000000",
            "  lodestone fit images/ --layers 3:9 --symmetric",
            "  lodestone fit --spins spikes.mat --spin-axis 1"
        })
final class FitCommand extends ResultsCommand {
    /** A tied sample predicts one pixel where a patch predicts many, so it takes more of them. */
    private static final int TIED_SPINS = 4_000_000;

    private static final double MAX_RADIUS = 30;

    @Option(
            names = "--layers",
            paramLabel = "A[:B][,...]",
            converter = LayerList.Converter.class,
            order = 10,
            description = "The layers of one joint model, such as 6, 3:9 or 1,4:5 (default: the critical layer).")
    private @Nullable LayerList layers;

    @Option(
            names = "--symmetric",
            order = 11,
            description = "Train on the data and its negative, which holds every field at 0.")
    private boolean symmetric;

    @Option(
            names = "--tied",
            order = 12,
            description = "Learn one coupling for each displacement and pair of layers, from sites all over the images"
                    + " (default --samples: 4000000 over the number of layers). It has no edge effects.")
    private boolean tied;

    @Option(
            names = "--radius",
            paramLabel = "R",
            order = 13,
            description = "The longest displacement of a tied model, in pixels (default: 3).")
    private double radius = 3;

    @Option(
            names = "--spins",
            paramLabel = "FILE",
            order = 14,
            description =
                    "Fit a matrix of samples x spins in place of images: .npy, .npz, .mat, CSV, TSV or lines of 0s"
                            + " and 1s, as 0/1, -1/1 or booleans.")
    private @Nullable Path spins;

    @Option(
            names = "--spin-axis",
            paramLabel = "N",
            order = 15,
            description = "The axis of that array that holds the spins, from 0 (default: the last).")
    private int spinAxis = SpinFile.LAST_AXIS;

    @Mixin
    private FitOptions options;

    @Mixin
    private ImageOptions images;

    private final List<String> cautions = new ArrayList<>();

    @Override
    void perform(Run run) {
        check(run);
        Samples samples = spins == null ? draw(run, run.study(images)) : read(run, spins);
        Fitted fitted = Fitted.of(run, samples, options.settings(symmetric));
        FitSections.of(List.of(fitted.fit()), cautions).forEach(run::add);
        if (writesPage()) {
            IsingReference.place(run, List.of(fitted), Preset.QUICK);
        }
        run.folder().write(ModelFile.NAME, fitted.file());
    }

    private void check(Run run) {
        options.check(run);
        if (images.isEmpty() == (spins == null)) {
            throw run.wrongUsage("give either the images to fit or --spins FILE");
        }
        if (spins != null) {
            run.refuse("is for images, and not for --spins", "--layers", "--patch", "--samples", "--tied", "--radius");
        } else {
            run.refuse("needs --spins", "--spin-axis");
            run.refuse(tied ? "does not go with --tied: use --radius" : "needs --tied", tied ? "--patch" : "--radius");
        }
        if (!(radius >= 1 && radius <= MAX_RADIUS)) {
            throw run.wrongUsage("--radius is " + radius + ", but must be from 1 to " + (int) MAX_RADIUS);
        }
        if (spins == null) {
            List<Integer> chosen = layers == null ? List.of(1) : layers.layers();
            options.check(run, window(chosen.getLast(), chosen), count(chosen));
        }
        run.folder().reserve(ModelFile.NAME);
    }

    private Window window(int depth, List<Integer> chosen) {
        return tied
                ? new Window.Neighbourhood(depth, chosen, radius)
                : new Window.Patch(depth, chosen, options.patch(FitOptions.PATCH));
    }

    private int count(List<Integer> chosen) {
        return options.samples(tied ? TIED_SPINS / chosen.size() : FitOptions.SAMPLES);
    }

    private Samples draw(Run run, Study study) {
        List<Integer> chosen = layers == null
                ? List.of(study.measure(new LayerStatistic(study.depth())).criticalLayer())
                : layers.within(run, study.depth());
        Window window = window(study.depth(), chosen);
        List<Frame> frames = study.readable().frames();
        int usable = WindowSampler.usable(window, frames);
        if (usable == 0) {
            throw run.wrongUsage("no image has room for " + window.side() + " x " + window.side()
                    + " pixels. Use a smaller " + (tied ? "--radius" : "--patch"));
        }
        if (usable < frames.size()) {
            cautions.add("The fit leaves out " + Numbers.count(frames.size() - usable, "image") + " smaller than "
                    + window.side() + " × " + window.side() + " pixels.");
        }
        run.setting("layers", chosen);
        run.setting("samples", count(chosen));
        run.setting("patch", tied ? "" : window.side());
        return study.measure(new WindowSampler(window, count(chosen), frames, study.seed()));
    }

    private Samples read(Run run, Path file) {
        Samples samples = Samples.of(SpinFile.read(file, images.variable(), spinAxis, cautions::add));
        options.check(run, samples.layout(), samples.size());
        run.subject(Numbers.count(samples.size(), "sample") + " of "
                + samples.layout().label() + " in " + file.getFileName());
        return samples;
    }
}
