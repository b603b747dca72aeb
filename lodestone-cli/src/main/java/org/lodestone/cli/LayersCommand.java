package org.lodestone.cli;

import org.lodestone.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "layers",
        description = "Measure the magnetisation and information of each layer, and fit the transition.",
        footer = "%nExample: lodestone layers images/ --bases 2,3,10")
final class LayersCommand extends ResultsCommand {
    @Mixin
    ImageOptions images;

    @Mixin
    LayerOptions layers;

    @Mixin
    PerImageOption perImage;

    @Override
    void perform(Run run) {
        Study study = run.study(images);
        layers.perform(run, study);
        perImage.perform(run, study);
    }
}
