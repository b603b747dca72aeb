package org.lodestone.lattice;

import java.io.Serializable;
import java.util.Arrays;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/** A model on a periodic lattice of any size. On one so small that two links join the same spins, both count. */
public record Lattice(int width, int height, Couplings couplings) implements Serializable {
    /** The longest side, which keeps every index within an {@code int}. */
    public static final int MAX_SIDE = 32_768;

    public Lattice {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "the lattice is " + width + " x " + height + ", but its sides must be from 1 to " + MAX_SIDE);
        }
    }

    public Lattice(int side, Couplings couplings) {
        this(side, side, couplings);
    }

    public Lattice with(Couplings others) {
        return new Lattice(width, height, others);
    }

    public int spins() {
        return width * height;
    }

    /** Whether no uniform, striped or chequered state satisfies every coupling and the field at once. */
    public boolean isFrustrated() {
        return !(isSatisfied(0, 0) || isSatisfied(0, 1) || isSatisfied(1, 0) || isSatisfied(1, 1));
    }

    /** By the state (−1)^(kx·x + ky·y), or its opposite. */
    private boolean isSatisfied(int kx, int ky) {
        boolean satisfied = kx * width % 2 == 0 && ky * height % 2 == 0 && (couplings.field() == 0 || kx + ky == 0);
        for (Link link : couplings.links()) {
            satisfied &= (kx * link.dx() + ky * link.dy()) % 2 == 0 ? link.weight() >= 0 : link.weight() <= 0;
        }
        return satisfied;
    }

    /** Every spin along the field, or up if there is none: a cold start. */
    public BitPlane aligned() {
        long[] words = new long[BitPlane.stride(width) * height];
        Arrays.fill(words, couplings.field() < 0 ? 0 : -1);
        return plane(words);
    }

    /** Independent spins: a hot start. */
    public BitPlane random(Seed seed) {
        return plane(seed.random().longs((long) BitPlane.stride(width) * height).toArray());
    }

    private BitPlane plane(long[] words) {
        trim(words);
        return BitPlane.wrap(width, height, words);
    }

    /** Clears the bits past the end of each packed row. */
    void trim(long[] words) {
        int stride = BitPlane.stride(width);
        for (int last = stride - 1; last < words.length; last += stride) {
            words[last] &= -1L >>> -width;
        }
    }
}
