package org.lodestone.patches;

import java.util.List;
import org.lodestone.patches.count.Binarization;
import org.lodestone.patches.count.Shape;

/**
 * What to measure of the patches.
 *
 * @param shapes in the order in which they are reported; one that is repeated counts once
 * @param memory the bytes for counting shapes of more than 16 pixels. Less takes longer, and gives the same counts.
 * @param receptiveFields whether to take one more pass for the grey surrounds of the 4 × 4 basins
 */
public record PatchSettings(List<Shape> shapes, Binarization binarization, long memory, boolean receptiveFields) {
    private static final long DEFAULT_MEMORY = 2L << 30;

    public PatchSettings {
        shapes = shapes.stream().distinct().toList();
    }

    /** With the default memory, and no receptive fields. */
    public PatchSettings(List<Shape> shapes, Binarization binarization) {
        this(shapes, binarization, defaultMemory(), false);
    }

    /** 2 GiB, or less where the heap is small. */
    public static long defaultMemory() {
        return Math.min(DEFAULT_MEMORY, Runtime.getRuntime().maxMemory() / 3);
    }
}
