package org.lodestone.io.output;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;

/** Tables as UTF-8 CSV: decimal points, ten significant digits, and an empty cell for a number that is missing. */
public final class Csv {
    private static final MathContext DIGITS = new MathContext(10);

    /** A spreadsheet runs a cell that starts with one of these as a formula. */
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Csv() {}

    /** Cells are numbers, booleans or text. Text that a spreadsheet would run gets an apostrophe before it. */
    public static Content of(List<String> columns, List<List<Object>> rows) {
        return out -> {
            try (CsvWriter csv =
                    CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
                csv.writeRecord(columns.stream().map(Csv::text).toList());
                for (List<Object> row : rows) {
                    String[] cells = new String[row.size()];
                    for (int i = 0; i < cells.length; i++) {
                        cells[i] = cell(row.get(i));
                    }
                    csv.writeRecord(cells);
                }
            }
        };
    }

    /** The cells of every line of a file, the header too. */
    public static List<List<String>> read(Path file) throws IOException {
        try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(file)) {
            return csv.stream().map(CsvRecord::getFields).toList();
        }
    }

    private static String cell(Object value) {
        return switch (value) {
            case Double real -> number(real);
            case Float real -> number(real);
            case Number whole -> whole.toString();
            default -> text(value.toString());
        };
    }

    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "" : value > 0 ? "inf" : "-inf";
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros();
        return rounded.scale() < 0 && Math.abs(value) < 1e15 ? rounded.toPlainString() : rounded.toString();
    }

    private static String text(String value) {
        String visible = value.replace(" ", "");
        return !visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0 ? "'" + value : value;
    }
}
