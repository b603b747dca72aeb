package org.lodestone.patches.count;

import org.lodestone.image.BitPlane;

/** Finds the patches that have both colours, by spreading each edge between two pixels over the patches that hold it. */
final class MixedPatches {
    /** Long loops are cut into calls of this many words, which the JIT compiles far sooner. */
    private static final int CHUNK = 512;

    private MixedPatches() {}

    /** A bit for each top left corner, laid out as the image is. It means nothing where the patch would not fit. */
    static long[] of(BitPlane plane, Shape shape) {
        long[] words = plane.words();
        int length = words.length;
        int stride = plane.stride();
        long[] mixed = new long[length + 1];
        if (shape.columns() > 1) {
            inChunks(length - 1, (from, to) -> edgesAcross(words, mixed, from, to));
            mixed[length - 1] = words[length - 1] ^ words[length - 1] >>> 1;
        }
        for (int reach = 1; reach < shape.columns() - 1; reach *= 2) {
            int pixels = Math.min(reach, shape.columns() - 1 - reach);
            inChunks(length, (from, to) -> spreadLeft(mixed, pixels, from, to));
        }
        if (shape.rows() > 1) {
            inChunks(length - stride, (from, to) -> edgesDown(words, mixed, stride, from, to));
        }
        for (int reach = 1; reach < shape.rows() - 1; reach *= 2) {
            int offset = Math.min(reach, shape.rows() - 1 - reach) * stride;
            inChunks(length - offset, (from, to) -> spreadUp(mixed, offset, from, to));
        }
        return mixed;
    }

    private interface Range {
        void run(int from, int to);
    }

    private static void inChunks(int length, Range range) {
        for (int from = 0; from < length; from += CHUNK) {
            range.run(from, Math.min(length, from + CHUNK));
        }
    }

    private static void edgesAcross(long[] words, long[] mixed, int from, int to) {
        for (int i = from; i < to; i++) {
            mixed[i] = words[i] ^ (words[i] >>> 1 | words[i + 1] << 63);
        }
    }

    private static void spreadLeft(long[] mixed, int pixels, int from, int to) {
        for (int i = from; i < to; i++) {
            mixed[i] |= mixed[i] >>> pixels | mixed[i + 1] << -pixels;
        }
    }

    private static void edgesDown(long[] words, long[] mixed, int stride, int from, int to) {
        for (int i = from; i < to; i++) {
            mixed[i] |= mixed[i + stride] | (words[i] ^ words[i + stride]);
        }
    }

    private static void spreadUp(long[] mixed, int offset, int from, int to) {
        for (int i = from; i < to; i++) {
            mixed[i] |= mixed[i + offset];
        }
    }
}
