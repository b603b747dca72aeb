package org.lodestone.patches.count;

import org.lodestone.image.BitPlane;

/** Kadanoff's blocking: each 3 × 3 block from the top left becomes the colour of most of its pixels. */
public final class Majority {
    private static final int SIDE = 3;
    private static final long EVERY_THIRD = 0x9249249249249249L;

    private Majority() {}

    /** The remainder is dropped, so an image of under three rows or columns becomes empty. */
    public static BitPlane block(BitPlane plane) {
        int width = plane.width() / SIDE;
        int height = plane.height() / SIDE;
        int stride = BitPlane.stride(width);
        long[] blocked = new long[stride * height];
        long[] votes = new long[SIDE * stride + 1];
        for (int y = 0; y < height && width > 0; y++) {
            vote(plane.words(), SIDE * y * plane.stride(), plane.stride(), votes);
            keepEveryThird(votes, blocked, y * stride, stride);
            blocked[(y + 1) * stride - 1] &= -1L >>> -width;
        }
        return BitPlane.wrap(width, height, blocked);
    }

    /** The majority of the block at every column of three rows, by adders that work on 64 columns at once. */
    private static void vote(long[] words, int from, int stride, long[] votes) {
        long nextOnes = 0;
        long nextTwos = 0;
        for (int i = stride - 1; i >= 0; i--) {
            long top = words[from + i];
            long middle = words[from + stride + i];
            long bottom = words[from + 2 * stride + i];
            long ones = top ^ middle ^ bottom;
            long twos = carry(top, middle, bottom);
            long ones1 = ones >>> 1 | nextOnes << 63;
            long ones2 = ones >>> 2 | nextOnes << 62;
            long twos1 = twos >>> 1 | nextTwos << 63;
            long twos2 = twos >>> 2 | nextTwos << 62;
            long one = ones ^ ones1 ^ ones2;
            long two = carry(ones, ones1, ones2);
            long otherTwo = twos ^ twos1 ^ twos2;
            long four = carry(twos, twos1, twos2);
            votes[i] = (four & (one | two | otherTwo)) | (one & two & otherTwo);
            nextOnes = ones;
            nextTwos = twos;
        }
    }

    private static long carry(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    private static void keepEveryThird(long[] votes, long[] blocked, int from, int stride) {
        for (int i = 0; i < stride; i++) {
            blocked[from + i] = Long.compress(votes[SIDE * i], EVERY_THIRD)
                    | Long.compress(votes[SIDE * i + 1], EVERY_THIRD << 2) << 22
                    | Long.compress(votes[SIDE * i + 2], EVERY_THIRD << 1) << 43;
        }
    }
}
