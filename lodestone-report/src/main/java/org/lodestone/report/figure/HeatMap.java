package org.lodestone.report.figure;

import java.util.List;

/**
 * A matrix as colours, white at 0. A small one shows its numbers too. NaN cells are blank.
 *
 * @param values a list for each row
 */
public record HeatMap(Caption caption, List<String> rows, List<String> columns, List<List<Double>> values)
        implements Figure {
    /** The magnitude that has the deepest colour: the largest there is, or 1 if all are 0. */
    public double reach() {
        return values.stream()
                .flatMap(List::stream)
                .mapToDouble(Math::abs)
                .filter(v -> v > 0 && Double.isFinite(v))
                .max()
                .orElse(1);
    }

    /** Whether a page can afford to carry every value beside the picture. */
    public boolean isModest() {
        return rows.size() * columns.size() <= 40_000;
    }

    /** The colour of a cell. */
    public Ink ink(double value, double reach) {
        return Ink.diverging(Double.isNaN(value) ? 0 : (isSmall() ? 0.85 : 1) * value / reach);
    }

    /** Whether there is room for the numbers. */
    public boolean isSmall() {
        return rows.size() <= 12 && columns.size() <= 12;
    }
}
