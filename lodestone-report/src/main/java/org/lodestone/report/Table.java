package org.lodestone.report;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.stats.Estimate;

/** The content of {@code tables/NAME.csv}. Cells are numbers, booleans or text; NaN is written as an empty cell. */
public record Table(String name, List<String> columns, List<List<Object>> rows) {
    /** Starts a table whose column names are separated by spaces. */
    public static Builder named(String name, String columns) {
        return new Builder(name, List.of(columns.split(" ", -1)));
    }

    /** Collects rows. */
    public static final class Builder {
        private final String name;
        private final List<String> columns;
        private final List<List<Object>> rows = new ArrayList<>();

        private Builder(String name, List<String> columns) {
            this.name = name;
            this.columns = columns;
        }

        /** Adds a row. An {@link Estimate} fills three columns: its value, low and high. */
        public Builder row(Object... cells) {
            List<Object> row = new ArrayList<>(columns.size());
            for (Object cell : cells) {
                if (cell instanceof Estimate estimate) {
                    row.addAll(List.of(estimate.value(), estimate.low(), estimate.high()));
                } else {
                    row.add(cell);
                }
            }
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException(name + " has the columns " + columns + ", but a row is " + row);
            }
            rows.add(List.copyOf(row));
            return this;
        }

        public Table build() {
            return new Table(name, columns, List.copyOf(rows));
        }
    }
}
