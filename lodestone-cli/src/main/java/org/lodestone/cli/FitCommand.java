package org.lodestone.cli;

import picocli.CommandLine.Command;

@Command(name = "fit", hidden = true)
final class FitCommand extends ResultsCommand {
    @Override
    void perform(Run run) {
        throw run.wrongUsage("fit is not available");
    }
}
