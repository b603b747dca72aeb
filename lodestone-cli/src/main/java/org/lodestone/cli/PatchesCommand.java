package org.lodestone.cli;

import org.lodestone.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "patches",
        description = "Entropy, block scaling, specific heat, Zipf's law and local minima of binary patches.",
        footer = "%nExample: lodestone patches images/ --shapes 3x3,4x4,7x7 --threshold image")
final class PatchesCommand extends ResultsCommand {
    @Mixin
    private PatchOptions patches;

    @Option(
            names = "--receptive-fields",
            order = 34,
            description = "Add the mean grey surround of each 4x4 basin, and the perceptron test.")
    private boolean receptiveFields;

    @Mixin
    private ImageOptions images;

    @Mixin
    PerImageOption perImage;

    @Override
    void perform(Run run) {
        patches.check(run);
        Study study = run.study(images);
        var _ = patches.plan(run, study, receptiveFields).get();
        perImage.perform(run, study);
    }
}
