package org.lodestone.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "patches",
        description = "Entropy, block scaling, specific heat, Zipf's law and local minima of binary patches.")
final class PatchesCommand extends ResultsCommand {
    @Mixin
    private PatchOptions patches;

    @Option(
            names = "--receptive-fields",
            description = "Add the mean grey surround of each 4x4 basin, and the perceptron test.")
    private boolean receptiveFields;

    @Mixin
    private ImageOptions images;

    @Override
    void perform(Run run) {
        if (images.isEmpty()) {
            throw run.wrongUsage("give the images to analyse: files, folders, archives or @list.txt");
        }
        patches.check(run);
        patches.plan(run, run.study(images), receptiveFields).get();
    }
}
