package org.lodestone.cli;

import java.util.Locale;
import org.lodestone.io.array.NdArray;
import org.lodestone.io.model.ModelFile;
import org.lodestone.ising.Samples;
import org.lodestone.ising.fit.Fit;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.report.section.fit.FitSections;

/** A fit that a run has made, with the samples that it was made from. */
record Fitted(Samples samples, Fit fit) {
    static Fitted of(Run run, Samples samples, FitSettings settings) {
        String step = "fit-" + FitSections.name(samples.layout());
        return new Fitted(
                samples, run.workers().checkpoints().remember(step, () -> Fit.of(samples, settings, run.workers())));
    }

    String name() {
        return FitSections.name(samples.layout());
    }

    /** The model, and how it was fitted. */
    static ModelFile file(Fit fit) {
        return ModelFile.of(fit.model())
                .with("method", NdArray.scalar(fit.settings().method().name().toLowerCase(Locale.ROOT)))
                .with("symmetric", NdArray.scalar(fit.settings().symmetric()))
                .with("samples", NdArray.scalar(fit.samples()))
                .with("ridge", NdArray.scalar(fit.ridge()))
                .with("objective", NdArray.scalar(fit.objective()))
                .with("converged", NdArray.scalar(fit.converged()));
    }
}
