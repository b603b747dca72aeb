package org.lodestone.report;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lodestone.io.output.Csv;
import org.lodestone.io.output.ResultsFolder;
import org.lodestone.report.page.Page;

/**
 * Everything that a run has to say.
 *
 * @param subject what was analysed, in a phrase
 * @param version the version of Lodestone
 * @param command the command that repeats the run
 * @param settings every setting, as numbers, booleans, text or lists of them
 */
public record Report(
        String subject, String version, String command, Map<String, Object> settings, List<Section> sections) {
    public static final String PAGE = "report.html";
    public static final String SUMMARY = "summary.json";

    public List<Headline> headlines() {
        return sections.stream().flatMap(s -> s.headlines().stream()).toList();
    }

    public List<String> warnings() {
        return sections.stream().flatMap(s -> s.warnings().stream()).toList();
    }

    /** One table for each file. */
    private Collection<Table> tables() {
        Map<String, Table> files = new LinkedHashMap<>();
        for (Section section : sections) {
            for (Table table : section.tables()) {
                Table earlier = files.get(table.path());
                files.put(table.path(), earlier == null ? table : earlier.followedBy(table));
            }
        }
        return files.values();
    }

    /** Writes the tables, the page if it is wanted, and last the summary, which marks a finished folder. */
    public void write(ResultsFolder folder, boolean withPage) {
        for (Table table : tables()) {
            folder.write(table.path(), Csv.of(table.columns(), table.rows()));
        }
        if (withPage) {
            folder.write(PAGE, Page.of(this));
        }
        folder.write(SUMMARY, Summary.of(this));
    }
}
