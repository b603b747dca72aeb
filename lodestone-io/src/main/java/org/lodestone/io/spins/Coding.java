package org.lodestone.io.spins;

import org.lodestone.io.source.FormatException;

/** Checks that a file's values are spins in one convention: 0 and 1, or −1 and 1. */
final class Coding {
    private double down = Double.NaN;

    /** Whether the value is a spin, given those before it. */
    boolean accepts(double value) {
        if (Double.isNaN(down) && (value == 0 || value == -1)) {
            down = value;
        }
        return value == 1 || value == down;
    }

    /** The value that means down; NaN until one has been seen. */
    double down() {
        return down;
    }

    static FormatException refusal(String place, String shown, double value) {
        return new FormatException(
                place + " is " + shown
                        + (value == 0 || value == -1
                                ? ", but earlier values are " + (value == 0 ? "-1" : "0")
                                        + ". Use 0 and 1, or -1 and 1, not all three"
                                : ", but a spin must be 0 or 1, -1 or 1, or TRUE or FALSE. Correct it, or remove its row or column"));
    }
}
