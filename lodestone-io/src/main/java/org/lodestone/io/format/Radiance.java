package org.lodestone.io.format;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/**
 * Radiance HDR: three mantissas and a shared exponent, flat or run-length coded. A sample is mantissa × 2^(exponent −
 * 136); EXPOSURE is not applied.
 *
 * @param xyz whether the samples are CIE X, Y and Z, of which Y alone is used
 */
record Radiance(Source source, long offset, boolean xyz) implements Page.Decoder {
    private static final Pattern RESOLUTION =
            Pattern.compile("([-+])([XY]) +(\\d{1,9}) +([-+])(?!\\2)[XY] +(\\d{1,9})");
    private static final int BIAS = 136;

    static Page page(Probe file) throws IOException {
        Cursor in = new Cursor(file.bytes(), 0);
        boolean xyz = false;
        for (String line = in.line(); !line.isEmpty(); line = in.line()) {
            xyz |= line.startsWith("FORMAT=32-bit_rle_xyze");
        }
        Matcher size = RESOLUTION.matcher(in.line());
        if (!size.matches()) {
            throw new FormatException("damaged: its header does not end with the image's size");
        }
        boolean columnsFirst = size.group(2).equals("X");
        return Page.of(
                Integer.parseInt(size.group(5)),
                Integer.parseInt(size.group(3)),
                SampleType.undeclared("floating-point", xyz ? 1 : 3, !xyz),
                Orientation.of(
                        columnsFirst,
                        size.group(columnsFirst ? 1 : 4).equals("-"),
                        size.group(columnsFirst ? 4 : 1).equals("+")),
                new Radiance(file.source(), in.position(), xyz));
    }

    @Override
    public void decode(Canvas canvas) throws IOException {
        int width = canvas.page().columns();
        int[] coded = new int[4 * width];
        try (Bytes bytes = source.open()) {
            Cursor in = new Cursor(bytes, offset);
            for (int y = 0; y < canvas.page().rows(); y++) {
                for (int i = 0; i < 4; i++) {
                    coded[i] = in.take();
                }
                if (width >= 8 && width < 1 << 15 && coded[0] == 2 && coded[1] == 2 && coded[2] < 128) {
                    if ((coded[2] << 8 | coded[3]) != width) {
                        throw damaged();
                    }
                    readRuns(in, coded);
                } else {
                    readFlat(in, coded);
                }
                canvas.put(y, values(coded, canvas.reals()));
            }
        }
    }

    private double[] values(int[] coded, double[] row) {
        for (int i = 0, to = 0; i < coded.length; i += 4) {
            double unit = coded[i + 3] == 0
                    ? 0
                    : Double.longBitsToDouble((long) (coded[i + 3] - BIAS + Double.MAX_EXPONENT) << 52);
            for (int band = xyz ? 1 : 0; band < (xyz ? 2 : 3); band++) {
                row[to++] = coded[i + band] * unit;
            }
        }
        return row;
    }

    /** Each of the four bytes is coded along the whole row. */
    private static void readRuns(Cursor in, int[] coded) throws IOException {
        for (int part = 0; part < 4; part++) {
            for (int at = part; at < coded.length; ) {
                int code = in.take();
                int count = code > 128 ? code - 128 : code;
                if (count == 0 || at + 4 * (count - 1) >= coded.length) {
                    throw damaged();
                }
                int repeated = code > 128 ? in.take() : -1;
                for (; count > 0; count--, at += 4) {
                    coded[at] = repeated < 0 ? in.take() : repeated;
                }
            }
        }
    }

    /** The first pixel has been read. Mantissas of 1, 1, 1 repeat the pixel before. */
    private static void readFlat(Cursor in, int[] coded) throws IOException {
        int shift = 0;
        for (int at = 4; at < coded.length; ) {
            for (int i = 0; i < 4; i++) {
                coded[at + i] = in.take();
            }
            if (coded[at] == 1 && coded[at + 1] == 1 && coded[at + 2] == 1) {
                long end = at + ((4L * coded[at + 3]) << shift);
                if (end > coded.length || shift > 16) {
                    throw damaged();
                }
                for (; at < end; at++) {
                    coded[at] = coded[at - 4];
                }
                shift += 8;
            } else {
                at += 4;
                shift = 0;
            }
        }
    }

    private static FormatException damaged() {
        return new FormatException("damaged: a run of pixels does not fit its row");
    }
}
