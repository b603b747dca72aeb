package org.lodestone.report.figure;

import java.util.List;

/** A small table for reading, such as Saremi's Table 1. */
public record Grid(Caption caption, List<String> header, List<List<String>> rows) implements Figure {
    private static final int LONGEST_VALUE = 32;

    public Grid {
        header = header.stream().map(Caption::capitalised).toList();
    }

    /** Whether a column has sentences, which wrap, rather than values, which line up. */
    public boolean isProse(int column) {
        return rows.stream()
                .anyMatch(row -> column < row.size() && row.get(column).length() > LONGEST_VALUE);
    }
}
