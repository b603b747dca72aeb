package org.lodestone.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "inspect",
        description = "Show what each file is read as.",
        footer = "%nExample: lodestone inspect images/")
final class InspectCommand extends ResultsCommand {
    @Mixin
    ImageOptions images;

    @Override
    void perform(Run run) {
        run.study(images).survey();
    }
}
