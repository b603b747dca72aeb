package org.lodestone.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lodestone.report.Headline;
import org.lodestone.report.Numbers;
import org.lodestone.report.Report;
import org.lodestone.study.Progress;

/** Results on standard output; progress and warnings on standard error. */
record Terminal(PrintWriter out, PrintWriter err) {
    /** Replaces control characters, so that a file's name cannot drive the terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    Progress progress() {
        boolean live = Optional.ofNullable(System.console())
                .filter(Console::isTerminal)
                .isPresent();
        return (name, steps) -> new ProgressLine(err, live, System::nanoTime, name, steps);
    }

    void warn(String warning) {
        err.println("warning: " + printable(warning));
    }

    void show(Report report, Path results) {
        report.warnings().forEach(this::warn);
        out.println(printable(report.subject()));
        List<List<String>> rows = new ArrayList<>();
        for (Headline headline : report.headlines()) {
            rows.add(List.of(
                    headline.label(),
                    Numbers.value(headline.estimate()),
                    Numbers.interval(headline.estimate()),
                    headline.published(),
                    headline.estimate().note()));
        }
        if (!rows.isEmpty()) {
            out.println();
            table(List.of("", "measured", "95 % interval", "published", ""), rows);
            out.println();
        }
        out.println("Results: " + printable(results.toString()));
    }

    /** Prints rows in aligned columns. */
    void table(List<String> header, List<List<String>> rows) {
        List<List<String>> lines = new ArrayList<>(List.of(header));
        lines.addAll(rows);
        int[] widths = new int[header.size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], line.get(i).length());
            }
        }
        for (List<String> line : lines) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                text.append(line.get(i)).repeat(' ', widths[i] - line.get(i).length() + 2);
            }
            out.println(printable(text.toString().stripTrailing()));
        }
    }
}
