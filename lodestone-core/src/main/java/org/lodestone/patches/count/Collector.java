package org.lodestone.patches.count;

import java.io.Serializable;
import org.lodestone.image.BitPlane;

/**
 * One thread's way from images to a {@link Store}. Keys pass through a small cache, where the common patterns gather
 * their counts, so that the store mostly receives the rare ones.
 */
final class Collector {
    /** The keys that one sweep counts: those that a hash of their own puts in a stretch of 0 to 2³². */
    record Slice(long from, long length) implements Serializable {
        static final long ALL = 1L << Integer.SIZE;
    }

    static final int BYTES_PER_BATCH_WORD = Long.BYTES + Short.BYTES + 1;

    private static final long HASH = 0x9E3779B97F4A7C15L;
    private static final long SLICE_HASH = 0xD1B54A32D192ED03L;
    private static final int STEP = 1024;
    private static final int CACHE_WORDS = 1 << 14;

    private final Store store;
    private final long[] cache;
    private final int slotShift;
    private final long[] entries;
    private final short[] partitions;
    private int length;

    /** The batch length is a power of two, and at least eight times the number of partitions. */
    Collector(Store store, int batchWords) {
        this.store = store;
        cache = new long[Math.min(batchWords / 8, CACHE_WORDS)];
        slotShift = Long.SIZE - Integer.numberOfTrailingZeros(cache.length);
        entries = new long[batchWords];
        partitions = new short[batchWords];
    }

    /** Collects the mixed patches of a slice from one image of a group, and returns the finished scan. */
    PatchScan collect(BitPlane plane, Shape shape, Slice slice, int group) {
        PatchScan scan = new PatchScan(plane, shape);
        long[] keys = new long[scan.across()];
        while (scan.nextRow()) {
            int count = scan.mixedKeys(keys);
            if (slice.length() < Slice.ALL) {
                count = select(keys, count, slice.from(), slice.length());
            }
            for (int from = 0; from < count; from += STEP) {
                makeRoom(STEP, group);
                absorb(keys, from, Math.min(count, from + STEP));
            }
        }
        return scan;
    }

    /** Hands over what is still held of a group. */
    void finish(int group) {
        makeRoom(cache.length, group);
        for (int slot = 0; slot < cache.length; slot++) {
            entries[length] = cache[slot];
            partitions[length] = (short) ((long) slot << slotShift >>> -Store.PARTITION_BITS);
            length += cache[slot] == 0 ? 0 : 1;
            cache[slot] = 0;
        }
        makeRoom(entries.length, group);
    }

    private void makeRoom(int words, int group) {
        if (length + words > entries.length) {
            store.add(group, entries, partitions, length);
            length = 0;
        }
    }

    private static int select(long[] keys, int count, long from, long length) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long key = keys[i];
            long place = (((key * SLICE_HASH) >>> Integer.SIZE) - from) & (Slice.ALL - 1);
            keys[kept] = key;
            kept += (int) ((place - length) >>> 63);
        }
        return kept;
    }

    /** Hits and misses are equally likely, so this has no branch: the old entry is always written, but not kept. */
    private void absorb(long[] keys, int from, int to) {
        int end = length;
        for (int i = from; i < to; i++) {
            long hash = keys[i] * HASH;
            int slot = (int) (hash >>> slotShift) & (cache.length - 1);
            long old = cache[slot];
            long fresh = hash << Store.PARTITION_BITS;
            long count = old - fresh;
            long hit = ((count - Store.MAX_COUNT) & ~count) >> 63;
            cache[slot] = fresh + (count & hit) + 1;
            entries[end] = old;
            partitions[end] = (short) (hash >>> -Store.PARTITION_BITS);
            end += (int) (-(old & Store.MAX_COUNT & ~hit) >>> 63);
        }
        length = end;
    }
}
