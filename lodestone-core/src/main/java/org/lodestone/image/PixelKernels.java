package org.lodestone.image;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;

/** The loops that touch every pixel. */
final class PixelKernels {
    private static final VectorSpecies<Short> SHORTS = VectorSpecies.of(short.class, Simd.SHAPE);
    private static final int LANES = SHORTS.length();

    /** Long loops are cut into calls of this many pixels, which the JIT compiles far sooner. */
    private static final int CHUNK = 4096;

    private PixelKernels() {}

    static int varyingBits(short[] pixels) {
        int bits = 0;
        for (int from = 0; from < pixels.length; from += CHUNK) {
            bits |= differences(pixels, from, Math.min(pixels.length, from + CHUNK));
        }
        return bits & 0xFFFF;
    }

    private static int differences(short[] pixels, int from, int to) {
        int first = pixels[0];
        int bits = 0;
        for (int i = from; i < to; i++) {
            bits |= pixels[i] ^ first;
        }
        return bits;
    }

    static long sum(short[] pixels, int from, int length) {
        long sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += pixels[i] & 0xFFFF;
        }
        return sum;
    }

    static long[] count(short[] pixels, int depth) {
        long[] counts = new long[1 << depth];
        for (short pixel : pixels) {
            counts[pixel & (counts.length - 1)]++;
        }
        return counts;
    }

    static short[] lookUp(short[] pixels, short[] table) {
        short[] result = new short[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            result[i] = table[pixels[i] & 0xFFFF];
        }
        return result;
    }

    /** Sets a bit of {@code words} for each pixel of one row that, masked, exceeds the threshold. */
    static void pack(short[] pixels, int from, int width, int mask, int threshold, long[] words, int firstWord) {
        int x = 0;
        for (; x + Long.SIZE <= width; x += Long.SIZE) {
            long word = 0;
            for (int lane = 0; lane < Long.SIZE; lane += LANES) {
                word |= ShortVector.fromArray(SHORTS, pixels, from + x + lane)
                                .and((short) mask)
                                .compare(VectorOperators.UGT, (short) threshold)
                                .toLong()
                        << lane;
            }
            words[firstWord + (x >> 6)] = word;
        }
        for (; x < width; x++) {
            words[firstWord + (x >> 6)] |= (long) ((threshold - (pixels[from + x] & mask)) >>> 31) << x;
        }
    }
}
