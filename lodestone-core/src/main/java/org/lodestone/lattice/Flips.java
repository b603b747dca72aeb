package org.lodestone.lattice;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lodestone.clusters.RunForest;

/**
 * Chooses the clusters to flip. Any choice is valid that looks at the bonds alone, and Swendsen and Wang toss a coin for
 * each. But where one cluster dominates, as at and below a critical point, flipping it against all the rest changes every
 * link on its boundary instead of half of them, and the chain forgets sooner. Now and then coins are tossed all the same,
 * so that every choice can occur.
 */
final class Flips {
    /** A cluster dominates if it holds at least {@link #QUORUM} of this many random runs. */
    private static final int POLL = 32;

    private static final int QUORUM = 6;
    private static final int COINS_ONCE_IN = 64;
    private static final int NONE = -1;
    private static final long LOW_BITS = 0x0101010101010101L;

    /** Multiplying by this gathers the low bits of eight bytes in the top one. */
    private static final long GATHER = 0x0102040810204080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final RandomWords random;
    private final int[] polled = new int[POLL];

    /** 1 for each run that flips. */
    private byte[] flips = {};

    /** A bit for each run, set if it differs from the run before. */
    private long[] changes = {};

    Flips(RandomWords random) {
        this.random = random;
    }

    /** Run 0, and all that is joined to it, never flips. */
    void choose(RunForest forest) {
        int words = forest.runs() / Long.SIZE + 1;
        if (changes.length < words + 2) {
            changes = new long[words + words / 8 + 2];
            flips = new byte[changes.length * Long.SIZE];
        }
        int dominant = random.below(COINS_ONCE_IN) == 0 ? NONE : dominant(forest);
        if (dominant == NONE) {
            toss(words);
        } else {
            Arrays.fill(flips, (byte) (dominant == 0 ? 1 : 0));
            flips[dominant] = 1;
        }
        flips[0] = 0;
        inherit(forest.parents(), forest.runs(), flips);
        pack(words);
    }

    private int dominant(RunForest forest) {
        int dominant = NONE;
        int most = QUORUM - 1;
        for (int i = 0; i < POLL; i++) {
            int root = forest.root(1 + random.below(forest.runs()));
            int votes = 1;
            for (int j = 0; j < i; j++) {
                votes += ((polled[j] ^ root) - 1) >>> 31;
            }
            polled[i] = root;
            if (votes > most) {
                most = votes;
                dominant = root;
            }
        }
        return dominant;
    }

    private void toss(int words) {
        for (int word = 0; word < words; word++) {
            long coins = random.block()[random.take(1)];
            for (int part = 0; part < Long.BYTES; part++) {
                LONGS.set(flips, word * Long.SIZE + part * Long.BYTES, coins >>> part & LOW_BITS);
            }
        }
    }

    /** Parents come before their children, so one pass brings each root's choice to all its runs. */
    private static void inherit(int[] parents, int runs, byte[] flips) {
        for (int run = 1; run <= runs; run++) {
            flips[run] = flips[parents[run]];
        }
    }

    private void pack(int words) {
        long last = 0;
        for (int word = 0; word < words; word++) {
            long bits = 0;
            for (int part = 0; part < Long.BYTES; part++) {
                bits |= (((long) LONGS.get(flips, word * Long.SIZE + part * Long.BYTES) * GATHER) >>> 56)
                        << (part * Byte.SIZE);
            }
            changes[word] = bits ^ ((bits << 1) | last);
            last = bits >>> 63;
        }
    }

    /** For the 64 runs from this one on, whether each flips differently from the run before. */
    long changesFrom(int run) {
        return Chance.window(changes, run);
    }
}
