package org.lodestone.patches.basins;

import java.io.Serializable;

/** A grey surround that was drawn for the perceptron test. */
final class Example implements Serializable {
    /** The place among the minima of the basin of the patch at its centre. */
    final int basin;
    /** The level at which its image was made binary; 0 if that was not by a threshold. */
    final int threshold;
    /** Unsigned, column after column. */
    final short[] pixels;

    Example(int basin, int threshold, short[] pixels) {
        this.basin = basin;
        this.threshold = threshold;
        this.pixels = pixels;
    }
}
