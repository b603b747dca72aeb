package org.lodestone.cli;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a command line did. */
record Outcome(int status, String out, String err, Path folder) {
    /** Runs the arguments with {@code -o folder}. */
    static Outcome of(Path folder, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.concat(Stream.of(args), Stream.of("-o", folder))
                .map(Object::toString)
                .toArray(String[]::new);
        int status = Lodestone.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Outcome(status, out.toString(), err.toString(), folder);
    }

    List<Map<String, String>> table(String name) {
        return rows(folder.resolve("tables/" + name + ".csv"));
    }

    static List<Map<String, String>> rows(Path file) {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(file)) {
            return csv.stream().map(NamedCsvRecord::getFieldsAsMap).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
