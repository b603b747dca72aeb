package org.lodestone.patches;

import java.util.List;
import org.lodestone.image.Frame;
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
    private static final long GIB = 1L << 30;

    public PatchSettings {
        shapes = shapes.stream().distinct().toList();
    }

    /** With the default memory, and no receptive fields. */
    public PatchSettings(List<Shape> shapes, Binarization binarization) {
        this(shapes, binarization, defaultMemory(List.of()), false);
    }

    /** Three times the binary images, within 1 to 2 GiB; or less where the heap is small. */
    public static long defaultMemory(List<Frame> frames) {
        long binary = frames.stream().mapToLong(Frame::pixels).sum() / Byte.SIZE;
        return Math.min(
                Math.clamp(3 * binary, GIB, 2 * GIB), Runtime.getRuntime().maxMemory() / 3);
    }
}
