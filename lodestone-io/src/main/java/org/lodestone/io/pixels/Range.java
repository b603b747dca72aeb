package org.lodestone.io.pixels;

import java.io.Serializable;
import java.util.stream.Stream;

/** The values that become 0 and 65535. */
public record Range(double low, double high) implements Serializable {
    /** From LO:HI. */
    public static Range parse(String text) {
        String[] ends = text.split(":", -1);
        if (ends.length == 2
                && Stream.of(ends).allMatch(end -> end.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))) {
            Range range = new Range(Double.parseDouble(ends[0]), Double.parseDouble(ends[1]));
            if (range.low < range.high && Double.isFinite(range.high - range.low)) {
                return range;
            }
        }
        throw new IllegalArgumentException("'" + text + "' is not LO:HI with LO below HI, such as 0:1");
    }

    static String text(double value) {
        return Double.toString(value).replaceFirst("\\.0$", "");
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return text(low) + ":" + text(high);
    }
}
