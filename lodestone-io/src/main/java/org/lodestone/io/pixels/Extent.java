package org.lodestone.io.pixels;

import java.io.IOException;
import java.io.Serializable;
import org.lodestone.io.source.FormatException;

/**
 * What a first reading finds in data that declares no depth.
 *
 * @param min the least grey value
 * @param lowest the least sample, which in colour may be less than that
 * @param whole whether every sample is a whole number
 */
public record Extent(double min, double max, double lowest, double highest, boolean whole) implements Serializable {
    /** Of no data at all. */
    public static final Extent EMPTY = new Extent(
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            true);

    /** Decodes the page, keeping nothing else of it. */
    public static Extent of(Page page, int channel) throws IOException {
        Scan scan = new Scan(page, channel);
        page.decoder().decode(scan);
        return scan.extent;
    }

    public Extent and(Extent other) {
        return new Extent(
                Math.min(min, other.min),
                Math.max(max, other.max),
                Math.min(lowest, other.lowest),
                Math.max(highest, other.highest),
                whole && other.whole);
    }

    /** Whether the data can be taken as it is, at 16 bits or fewer. */
    public boolean fits() {
        return whole && lowest >= 0 && highest <= Conversion.WHITE;
    }

    /** From min(0, minimum) to the maximum. */
    public Range range() {
        return whole
                ? new Range(Math.min(0, Math.floor(min + 0.5)), Math.floor(max + 0.5))
                : new Range(Math.min(0, min), max);
    }

    private static final class Scan extends Canvas {
        private Extent extent = EMPTY;

        Scan(Page page, int channel) throws FormatException {
            super(page, channel);
        }

        @Override
        void paint(int y, double[] values) throws FormatException {
            int bands = page().type().bands();
            if (band() >= 0) {
                extent = extent.and(of(values, band(), bands));
                return;
            }
            Extent samples = of(values, 0, bands).and(of(values, 1, bands)).and(of(values, 2, bands));
            for (int i = 0; i < values.length; i += bands) {
                values[i] = Painter.grey(values, i);
            }
            Extent grey = of(values, 0, bands);
            extent = extent.and(new Extent(grey.min, grey.max, samples.lowest, samples.highest, samples.whole));
        }

        private Extent of(double[] values, int first, int step) throws FormatException {
            // Starting from what is known makes every test nearly always false.
            double min = extent.min;
            double max = extent.max;
            for (int i = first; i < values.length; i += step) {
                double value = values[i];
                if (!(value >= min && value <= max)) {
                    if (!Double.isFinite(value)) {
                        throw notFinite(value);
                    }
                    min = Math.min(min, value);
                    max = Math.max(max, value);
                }
            }
            boolean whole = extent.whole;
            for (int i = first; whole && i < values.length; i += step) {
                whole = values[i] == Math.rint(values[i]);
            }
            return new Extent(min, max, min, max, whole);
        }
    }
}
