package org.lodestone.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lodestone.io.output.ResultsFolder;
import org.lodestone.report.Report;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that writes a results folder, with the options that all of them share. */
abstract class ResultsCommand implements Callable<Integer> {
    private static final int SHARED = 1000;

    @Spec
    CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            order = SHARED,
            description = "The results folder (default: lodestone-results, then lodestone-results-2 and so on).")
    private @Nullable Path output;

    @Option(
            names = "--force",
            order = SHARED + 1,
            description = "Replace the files that Lodestone wrote in that folder.")
    private boolean force;

    @Option(names = "--no-report", order = SHARED + 2, description = "Write the tables, but not report.html.")
    private boolean noReport;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = SHARED + 3,
            description = "The seed of all random choices (default: 0).")
    private long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = SHARED + 4,
            description = "How many threads to use (default: every core). Results do not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--quiet", order = SHARED + 5, description = "Show no progress. Results and warnings remain.")
    private boolean quiet;

    @Option(names = "--debug", order = SHARED + 6, description = "Show the stack trace of a failure.")
    boolean debug;

    /** Does the work, adding its sections and files to the run. */
    abstract void perform(Run run);

    @Override
    public final Integer call() {
        if (threads < 1) {
            throw new ParameterException(spec.commandLine(), "--threads is " + threads + ", but must be at least 1");
        }
        Terminal terminal =
                new Terminal(spec.commandLine().getOut(), spec.commandLine().getErr());
        Workers workers = quiet ? Workers.of(threads) : new Workers(threads, terminal.progress());
        try (ResultsFolder folder =
                output == null ? ResultsFolder.next(Path.of("")) : ResultsFolder.at(output, force)) {
            folder.reserve(Report.SUMMARY);
            if (!noReport) {
                folder.reserve(Report.PAGE);
            }
            Run run = new Run(spec, terminal, folder, workers, new Seed(seed));
            perform(run);
            return run.finish(!noReport);
        }
    }
}
