package org.lodestone.lattice;

import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.stats.Seed;

/**
 * Random bits in bulk, from {@link #BLOCK} xoshiro256++ generators (Blackman and Vigna) that step side by side. The
 * compiler turns the loop into vector code, and the bits do not depend on its width.
 */
final class RandomWords {
    static final int BLOCK = 128;

    private final long[] s0;
    private final long[] s1;
    private final long[] s2;
    private final long[] s3;
    private final long[] block = new long[BLOCK];
    private int used = BLOCK;

    RandomWords(Seed seed) {
        UniformRandomProvider random = seed.random();
        s0 = random.longs(BLOCK).toArray();
        s1 = random.longs(BLOCK).toArray();
        s2 = random.longs(BLOCK).toArray();
        s3 = random.longs(BLOCK).toArray();
    }

    /** Reserves unused words, at most {@link #BLOCK}, and returns where they start in the {@link #block}. */
    int take(int count) {
        if (used + count > BLOCK) {
            step(s0, s1, s2, s3, block);
            used = 0;
        }
        used += count;
        return used - count;
    }

    /** From 0 up to the bound, evenly to one part in 2^32 or better. */
    int below(int bound) {
        return (int) Math.unsignedMultiplyHigh(block[take(1)], bound);
    }

    long[] block() {
        return block;
    }

    private static void step(long[] s0, long[] s1, long[] s2, long[] s3, long[] out) {
        for (int i = 0; i < out.length; i++) {
            long a = s0[i];
            long b = s1[i];
            long c = s2[i] ^ a;
            long d = s3[i];
            out[i] = Long.rotateLeft(a + d, 23) + a;
            d ^= b;
            s0[i] = a ^ d;
            s1[i] = b ^ c;
            s2[i] = c ^ (b << 17);
            s3[i] = Long.rotateLeft(d, 45);
        }
    }
}
