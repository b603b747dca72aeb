package org.lodestone.io.spins;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A line of a table, without its trailing empty cells.
 *
 * @param line its number in the file, from 1
 * @param comment whether it began with #, as NumPy's headers do
 */
record Row(long line, List<String> cells, boolean comment) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern PACKED = Pattern.compile("[01]{2}\\S*");
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#N/A|#[A-Z/0]+[!?]");
    private static final Set<String> MISSING = Set.of("", "na", "nan", "n/a", "null", "none", "?");

    /** @param spaced whether runs of spaces separate the cells, so that none is empty */
    static Row of(long line, List<String> fields, boolean spaced) {
        List<String> cells = new ArrayList<>(fields.size());
        boolean comment = fields.getFirst().startsWith("#")
                && !SPREADSHEET_ERROR.matcher(fields.getFirst()).matches();
        for (int i = 0; i < fields.size(); i++) {
            String cell = fields.get(i)
                    .substring(comment && i == 0 ? 1 : 0)
                    .replace('\u00a0', ' ')
                    .strip();
            if (!spaced || !cell.isEmpty()) {
                cells.add(cell);
            }
        }
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
        }
        boolean packed = cells.size() == 1
                && !comment
                && PACKED.matcher(cells.getFirst()).matches();
        return new Row(line, packed ? List.of(cells.getFirst().split("")) : cells, comment);
    }

    /** A cell as a number, with TRUE as 1 and FALSE as 0; NaN if it is neither. */
    static double value(String cell) {
        return switch (cell) {
            case "1", "1.0", "TRUE", "True", "T" -> 1;
            case "0", "0.0", "FALSE", "False", "F" -> 0;
            case "-1", "-1.0" -> -1;
            default -> {
                // "1,0" has a decimal comma, but "1,000" may be a thousand.
                String plain = cell.replace('−', '-').replaceFirst(",(?!\\d{3}$)", ".");
                yield NUMBER.matcher(plain).matches()
                        ? Double.parseDouble(plain)
                        : cell.equalsIgnoreCase("true") ? 1 : cell.equalsIgnoreCase("false") ? 0 : Double.NaN;
            }
        };
    }

    static boolean isWord(String cell) {
        return Double.isNaN(value(cell))
                && !MISSING.contains(cell.toLowerCase(Locale.ROOT))
                && !SPREADSHEET_ERROR.matcher(cell).matches();
    }

    /** Whether the cells are 0, 1, 2, … or 1, 2, 3, …. */
    static boolean counts(List<String> cells) {
        double first = cells.isEmpty() ? Double.NaN : value(cells.getFirst());
        return (first == 0 || first == 1)
                && IntStream.range(0, cells.size()).allMatch(i -> value(cells.get(i)) == first + i);
    }

    /** Whether it could be a title or the names of the columns, rather than a sample with a mistake in it. */
    boolean isHeading() {
        List<String> rest = cells.subList(1, cells.size());
        boolean pastOne = value(cells.getLast()) > 1;
        if ((pastOne && counts(cells)) || ((pastOne || cells.getFirst().isEmpty()) && counts(rest))) {
            return true;
        }
        long spins = cells.stream()
                .filter(cell -> !cell.equals("T") && !cell.equals("F"))
                .mapToDouble(Row::value)
                .filter(value -> value == 0 || Math.abs(value) == 1)
                .count();
        long words = cells.stream().filter(Row::isWord).count();
        boolean labelledLogicals = !rest.isEmpty() && rest.stream().allMatch(cell -> cell.matches("[TF]"));
        return words > spins && !labelledLogicals;
    }
}
