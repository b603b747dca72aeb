package org.lodestone.io.spins;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;
import org.lodestone.ising.Spins;

/** Spins in a table of text, as spreadsheets, pandas, R and NumPy save it, or as lines of 0s and 1s. */
final class SpinText {
    /** How many rows show the separator, and which columns are labels. */
    private static final int PREVIEW = 64;

    private final List<Row> headings = new ArrayList<>();
    private final List<Row> preview = new ArrayList<>();
    private final Iterator<Row> rest;
    private final boolean spaced;

    private SpinText(Iterator<Row> rows, boolean spaced) throws FormatException {
        this.spaced = spaced;
        rest = rows;
        while (rows.hasNext() && preview.size() < PREVIEW) {
            Row row = rows.next();
            if (preview.isEmpty() && row.isHeading()) {
                headings.add(row);
            } else if (!row.comment()) {
                preview.add(row);
            }
            if (headings.size() > 1000) {
                break;
            }
        }
        if (preview.isEmpty()) {
            throw new FormatException("it has no row of spins: 0 or 1, -1 or 1, or TRUE or FALSE");
        }
    }

    static Spins read(Source source, boolean spinsInRows, Consumer<String> notes) throws IOException {
        try (Bytes bytes = source.open()) {
            char separator = separator(bytes.text(0, 1 << 20));
            try (CsvReader<CsvRecord> csv = CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .trimWhitespacesAroundQuotes(separator != ' ' && separator != '\t')
                    .ofCsvRecord(bytes.reader())) {
                Iterator<Row> rows = csv.stream()
                        .map(row -> Row.of(row.getStartingLineNumber(), row.getFields(), separator == ' '))
                        .filter(row -> !row.cells().isEmpty())
                        .iterator();
                return new SpinText(rows, separator == ' ').read(spinsInRows, notes);
            }
        }
    }

    /** The first separator that most of the early lines have. A title may hold any of them. */
    private static char separator(String head) {
        List<String> lines = head.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .limit(PREVIEW)
                .toList();
        List<String> later = lines.subList(lines.size() / 2, lines.size());
        for (char separator : "\t;|, ".toCharArray()) {
            if (2 * later.stream().filter(line -> line.indexOf(separator) >= 0).count() > later.size()) {
                return separator;
            }
        }
        return ',';
    }

    private Spins read(boolean spinsInRows, Consumer<String> notes) throws FormatException {
        int width = preview.getFirst().cells().size();
        List<String> header = header(width);
        int labels = 0;
        while (labels < width - 1 && holdsLabels(labels, header)) {
            labels++;
        }
        if (labels > 0 && !spinsInRows) {
            notes.accept((labels == 1 ? "column 1 labels" : "columns 1 to " + labels + " label")
                    + " the rows, and is not read as spins");
        }
        Row last = headings.isEmpty() ? null : headings.getLast();
        if (header.isEmpty()
                && last != null
                && !last.comment()
                && last.line() + 1 == preview.getFirst().line()
                && last.cells().size() == width + 1
                && !spaced) {
            throw new FormatException("row " + last.line() + " names " + (width + 1)
                    + " columns, but the next row ends at column " + width);
        }
        long unused = headings.stream().filter(row -> !row.comment()).count() - (header.isEmpty() ? 0 : 1);
        if (unused > 0) {
            notes.accept(
                    "the spins start at row " + preview.getFirst().line() + "; the text above is taken for a title");
        }
        Spins.Builder builder = Spins.builder(width - labels);
        List<String> rowNames = new ArrayList<>();
        Coding coding = new Coding();
        int count = 0;
        for (Iterator<Row> early = preview.iterator(); early.hasNext() || rest.hasNext(); ) {
            Row row = early.hasNext() ? early.next() : rest.next();
            if (row.comment()) {
                continue;
            }
            if (row.cells().size() != width) {
                throw new FormatException("row " + row.line() + " ends at column "
                        + row.cells().size() + ", but row " + preview.getFirst().line() + " at column " + width
                        + ". Every row needs a value for every spin");
            }
            for (int column = labels; column < width; column++) {
                String cell = row.cells().get(column);
                double value = Row.value(cell);
                if (!coding.accepts(value)) {
                    throw Coding.refusal("row " + row.line() + ", column " + (column + 1), shown(cell), value);
                }
                builder.bits(count, column - labels, value == 1 ? 1 : 0, 1);
            }
            if (spinsInRows && labels > 0) {
                rowNames.add(row.cells().get(labels - 1));
            }
            count++;
        }
        Spins table = builder.build(count);
        return spinsInRows
                ? transposed(table).named(rowNames)
                : table.named(header.isEmpty() ? header : header.subList(labels, width));
    }

    /** The last heading that names every column; R leaves out the first name. Empty if there is none. */
    private List<String> header(int width) {
        for (Row heading : headings.reversed()) {
            // A row of units repeats itself, and lies under the names.
            boolean repeats =
                    Set.copyOf(heading.cells()).size() < heading.cells().size();
            int place = headings.indexOf(heading);
            if (repeats && place > 0 && headings.get(place - 1).cells().size() == width) {
                continue;
            }
            if (heading.cells().size() == width) {
                return heading.cells();
            }
            if (heading.cells().size() == width - 1 && holdsLabels(0, List.of())) {
                return Stream.concat(Stream.of(""), heading.cells().stream()).toList();
            }
        }
        return List.of();
    }

    private boolean holdsLabels(int column, List<String> header) {
        List<String> cells = preview.stream()
                .map(row -> column < row.cells().size() ? row.cells().get(column) : "")
                .toList();
        boolean spins = cells.stream().mapToDouble(Row::value).allMatch(value -> value == 0 || Math.abs(value) == 1);
        boolean unnamed = !header.isEmpty() && header.get(column).matches("|Unnamed: 0");
        return (unnamed && (!spins || Row.counts(cells)))
                || (!spins && Row.counts(cells))
                || cells.stream().allMatch(String::isEmpty)
                || (cells.size() > 1 && cells.stream().allMatch(Row::isWord));
    }

    private static String shown(String cell) {
        return cell.isEmpty() ? "empty" : "'" + (cell.length() > 40 ? cell.substring(0, 40) + "…" : cell) + "'";
    }

    private static Spins transposed(Spins table) {
        Spins.Builder builder = Spins.builder(table.samples(), table.spins());
        for (int row = 0; row < table.samples(); row++) {
            for (int column = 0; column < table.spins(); column++) {
                builder.bits(column, row, table.isUp(row, column) ? 1 : 0, 1);
            }
        }
        return builder.build(table.spins());
    }
}
