package org.lodestone.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.lodestone.io.output.ResultsFolder;
import org.lodestone.report.Report;
import org.lodestone.report.publication.Format;
import org.lodestone.report.publication.Publication;
import org.lodestone.study.Workers;
import picocli.CommandLine.Option;

/** The option that asks for publication files. */
final class FigureOptions {
    @Option(
            names = "--figures",
            paramLabel = "svg,pdf,png",
            split = ",",
            hideParamSyntax = true,
            order = 1002,
            description = "Also write each figure to figures/, in these formats.")
    private List<Format> formats = new ArrayList<>();

    void check() {
        if (!formats.isEmpty()) {
            Publication.requireFonts();
        }
    }

    void write(Report report, ResultsFolder folder, Workers workers) {
        if (!formats.isEmpty()) {
            Publication.write(report, EnumSet.copyOf(formats), folder, workers);
        }
    }
}
