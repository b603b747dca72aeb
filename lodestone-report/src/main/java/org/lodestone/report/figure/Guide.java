package org.lodestone.report.figure;

/** A labelled line across a plot, at one value of x if it is vertical, else of y. */
public record Guide(boolean vertical, double at, String label) {
    public static Guide atX(double x, String label) {
        return new Guide(true, x, label);
    }

    public static Guide atY(double y, String label) {
        return new Guide(false, y, label);
    }
}
