package org.lodestone.spectrum;

/** The taper applied along each side of an image before its transform. */
public enum Window {
    /** sin²(π(i + ½)/n). It keeps the step between opposite edges from leaking power into every frequency. */
    HANN,
    /** No taper: the plain periodogram. */
    NONE;

    /** The weight of pixel i of n. */
    public double weight(int i, int n) {
        double sine = this == HANN ? Math.sin(Math.PI * (i + 0.5) / n) : 1;
        return sine * sine;
    }
}
