package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;

/** The size of a patch. A pattern's code is its pixels row by row, the first in the highest bit. */
public record Shape(int rows, int columns) implements Serializable {
    public static final int MAX_PIXELS = Long.SIZE;

    /** Up to here, a table with a count for every possible pattern is small. */
    private static final int MAX_SMALL_PIXELS = 16;

    private static final Pattern TEXT = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})");

    public Shape {
        if (rows < 1 || columns < 1 || (long) rows * columns > MAX_PIXELS) {
            throw new IllegalArgumentException(rows + "x" + columns + " has " + (long) rows * columns
                    + " pixels, but a shape must have from 1 to " + MAX_PIXELS);
        }
    }

    /** From text such as {@code 3x4}. */
    public static Shape parse(String text) {
        Matcher matcher = TEXT.matcher(text.strip());
        if (!matcher.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a shape: write rows x columns, such as 3x4");
        }
        return new Shape(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
    }

    public int pixels() {
        return rows * columns;
    }

    /** Whether each pattern's own count is kept, and not just how many patterns have each count. */
    public boolean isSmall() {
        return pixels() <= MAX_SMALL_PIXELS;
    }

    /** How many overlapping patches an image of this size has. */
    public long patchesIn(int width, int height) {
        return (long) Math.max(0, width - columns + 1) * Math.max(0, height - rows + 1);
    }

    boolean contains(Shape other) {
        return rows >= other.rows && columns >= other.columns;
    }

    /** The code of the patch whose top left pixel is at (x, y). */
    long code(BitPlane plane, int x, int y) {
        long code = 0;
        for (int row = y; row < y + rows; row++) {
            for (int column = x; column < x + columns; column++) {
                code = code << 1 | plane.get(column, row);
            }
        }
        return code;
    }

    /** The pattern with this code, as an image of depth 1. */
    public Image picture(long code) {
        return Image.of(columns, rows, 1, (x, y) -> (int) (code >>> bit(y, x)) & 1);
    }

    /** Where a pixel is in a code. */
    int bit(int row, int column) {
        return pixels() - 1 - (row * columns + column);
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
