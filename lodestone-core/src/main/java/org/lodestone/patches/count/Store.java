package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The entries of one sweep over the images, in a fixed amount of memory that later sweeps use again.
 *
 * <p>A key is hashed one to one. The hash's top bits pick a partition, and an entry holds its other bits, with a count
 * below them. So even a 64-pixel pattern and its count take one word.
 */
final class Store {
    static final int PARTITION_BITS = 11;
    static final int PARTITIONS = 1 << PARTITION_BITS;
    static final long MAX_COUNT = PARTITIONS - 1;

    /** Large enough to be allocated where the collector does not copy it. */
    private static final int SLAB_WORDS = 8 << 20;

    private static final long BATCH_OVERHEAD_BYTES = (PARTITIONS + 1L) * Integer.BYTES + 64;

    /** Entries from one group of images. Those of partition p lie from {@code starts[p]} to {@code starts[p + 1]}. */
    static final class Batch implements Serializable {
        final int group;
        final long[] entries;
        final int[] starts;

        private Batch(int group, long[] entries, int[] starts) {
            this.group = group;
            this.entries = entries;
            this.starts = starts;
        }

        /** A copy of some partitions, numbered from 0. */
        Batch part(int from, int to) {
            return new Batch(
                    group,
                    Arrays.copyOfRange(entries, starts[from], starts[to]),
                    Arrays.stream(starts, from, to + 1)
                            .map(start -> start - starts[from])
                            .toArray());
        }
    }

    private final long bytes;
    private final int slabWords;
    private final List<long[]> slabs = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private int slab;
    private int next;
    private volatile boolean overflowed;

    /** Takes memory only as it is needed. No batch may be longer than {@code batchWords}. */
    Store(long bytes, int batchWords, long mostEntries) {
        this.bytes = bytes;
        slabWords = Math.clamp(Math.min(mostEntries, bytes / Long.BYTES / 8), batchWords, SLAB_WORDS);
    }

    /** Sorts entries by their partitions and keeps them, unless there is no room. Any thread may call this. */
    void add(int group, long[] entries, short[] partitions, int length) {
        int[] starts = new int[PARTITIONS + 1];
        for (int i = 0; i < length; i++) {
            starts[partitions[i]]++;
        }
        long[] target;
        synchronized (this) {
            if (next + length > slabWords) {
                slab++;
                next = 0;
            }
            long affordable = (bytes - (batches.size() + 1) * BATCH_OVERHEAD_BYTES) / Long.BYTES / slabWords;
            overflowed |= slab >= affordable;
            if (overflowed) {
                return;
            }
            if (slabs.size() > affordable) {
                slabs.removeLast(); // left by an earlier sweep, which had fewer batches
            }
            if (slab == slabs.size()) {
                slabs.add(new long[slabWords]);
            }
            target = slabs.get(slab);
            batches.add(new Batch(group, target, starts));
            starts[0] += next;
            next += length;
        }
        for (int partition = 0; partition < PARTITIONS; partition++) {
            starts[partition + 1] += starts[partition];
        }
        // Writing in order first brings the stretch into the cache, which scattered writes do a line at a time.
        Arrays.fill(target, starts[PARTITIONS] - length, starts[PARTITIONS], 0);
        for (int i = 0; i < length; i++) {
            target[--starts[partitions[i]]] = entries[i];
        }
    }

    /** Whether entries have been lost since the store was last cleared. */
    boolean overflowed() {
        return overflowed;
    }

    /** The share of the memory that is in use. */
    synchronized double load() {
        return (((double) slab * slabWords + next) * Long.BYTES + batches.size() * BATCH_OVERHEAD_BYTES) / bytes;
    }

    synchronized List<Batch> batches() {
        return List.copyOf(batches);
    }

    synchronized void clear() {
        batches.clear();
        slab = 0;
        next = 0;
        overflowed = false;
    }
}
