package org.lodestone.cli;

import picocli.CommandLine.Command;

@Command(name = "patches", hidden = true)
final class PatchesCommand extends ResultsCommand {
    @Override
    void perform(Run run) {
        throw run.wrongUsage("patches is not available");
    }
}
