package org.lodestone.cli;

import org.lodestone.report.figure.Grid;
import org.lodestone.report.section.InputSection;
import org.lodestone.study.Survey;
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
        Survey survey = run.study(images).survey();
        Grid grid = InputSection.grid(survey, run.inputs(), survey.images().size());
        run.terminal().table(grid.header(), grid.rows());
    }
}
