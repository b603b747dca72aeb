package org.lodestone.spectrum;

import java.io.Serializable;

/** The frequencies, in cycles per pixel, over which η is fitted. A ring counts if its centre is in the range. */
public record FitRange(double low, double high) implements Serializable {
    /** From 2^−7, or four cycles across the shortest side if that is higher, to 2^−2. */
    public static FitRange standard(int shortestSide) {
        return new FitRange(Math.max(0x1p-7, 4.0 / shortestSide), 0x1p-2);
    }

    public boolean contains(double k) {
        return k >= low && k <= high;
    }

    @Override
    public String toString() {
        return low + ":" + high;
    }
}
