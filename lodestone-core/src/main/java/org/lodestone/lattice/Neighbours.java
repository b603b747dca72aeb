package org.lodestone.lattice;

import java.util.Arrays;
import java.util.List;
import org.lodestone.image.BitPlane;

/** Compares packed spins with their neighbours round the torus, 64 at a time. Use an instance from one thread. */
final class Neighbours {
    private static final long EVEN_COLUMNS = 0x5555555555555555L;

    private final Lattice lattice;
    private final List<Link> links;
    private final int stride;

    /** The spins, then the spins one and two places to their left. */
    private final long[][] leftward;

    private final long[] scratch;

    Neighbours(Lattice lattice) {
        this.lattice = lattice;
        links = lattice.couplings().links();
        stride = BitPlane.stride(lattice.width());
        scratch = new long[stride * lattice.height()];
        int reach = 1;
        for (Link link : links) {
            reach = Math.max(reach, -link.dx());
        }
        leftward = new long[1 + reach][scratch.length];
    }

    /** Turns to these spins, which must not change while the other methods describe them. */
    void load(long[] spins) {
        leftward[0] = spins;
        for (int step = 1; step < leftward.length; step++) {
            rotate(leftward[step - 1], leftward[step]);
            lattice.trim(leftward[step]);
        }
    }

    private void rotate(long[] from, long[] to) {
        for (int word = 1; word < from.length; word++) {
            to[word] = from[word] << 1 | from[word - 1] >>> 63;
        }
        int last = lattice.width() - 1;
        for (int row = 0; row < from.length; row += stride) {
            to[row] = from[row] << 1 | (from[row + stride - 1] >>> last & 1);
        }
    }

    /** Marks the sites that differ from the other end of a link, or with {@code invert} −1 those that agree. */
    void compare(Link link, long invert, long[] out) {
        int shift = Math.floorMod(link.dy(), lattice.height()) * stride;
        int split = out.length - shift;
        long[] other = leftward[-link.dx()];
        System.arraycopy(other, shift, out, 0, split);
        System.arraycopy(other, 0, out, split, shift);
        xor(leftward[0], invert, out);
    }

    /** Marks the sites that point up, or with {@code invert} −1 those that point down. */
    void compareWithDown(long invert, long[] out) {
        Arrays.fill(out, 0);
        xor(leftward[0], invert, out);
    }

    private void xor(long[] spins, long invert, long[] out) {
        for (int word = 0; word < out.length; word++) {
            out[word] ^= spins[word] ^ invert;
        }
        lattice.trim(out);
    }

    /** The energy per spin. */
    double energy() {
        double field = lattice.couplings().field();
        double energy = field == 0 ? 0 : -field * magnetization();
        for (Link link : links) {
            compare(link, 0, scratch);
            energy += link.weight() * mean(scratch);
        }
        return energy;
    }

    double magnetization() {
        return mean(leftward[0]);
    }

    /** The magnetisation with the signs of a chequerboard, which is the order of an antiferromagnet. */
    double staggered() {
        for (int y = 0; y < lattice.height(); y++) {
            Arrays.fill(scratch, y * stride, (y + 1) * stride, EVEN_COLUMNS << (y & 1));
        }
        xor(leftward[0], 0, scratch);
        return mean(scratch);
    }

    /** Of the bits as ±1. */
    private double mean(long[] words) {
        int ones = 0;
        for (long word : words) {
            ones += Long.bitCount(word);
        }
        return (2.0 * ones - lattice.spins()) / lattice.spins();
    }
}
