package org.lodestone.io.pixels;

import java.io.Serializable;

/** A width and a height in pixels. */
public record Size(int width, int height) implements Serializable {
    /** From WxH, or one number for a square. */
    public static Size parse(String text) {
        if (!text.matches("0*[1-9]\\d{0,8}([xX×]0*[1-9]\\d{0,8})?")) {
            throw new IllegalArgumentException("'" + text + "' is not WxH with both at least 1, such as 512x256");
        }
        String[] sides = text.split("\\D", -1);
        return new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
