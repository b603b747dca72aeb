package org.lodestone.patches.count;

import java.util.Arrays;
import java.util.List;

/**
 * One thread's count of a {@link Store}'s partitions, each in a hash table that fits the processor's cache.
 *
 * <p>A pattern has two words: its hash, and its profile, which is its count in each group in four bits apiece. The few
 * that outgrow that get a row of full counts. Most patterns are so rare that they share a profile with many others,
 * so equal profiles are gathered before they go to the census.
 */
final class PartitionCounter {
    private static final long USED = 1;
    private static final long HAS_ROW = 2;
    private static final int NIBBLE = 15;
    private static final int STEP = 128;
    private static final int PROFILE_BITS = 13;
    private static final long PROFILE_HASH = 0x9E3779B97F4A7C15L;

    private final Census.Builder census = new Census.Builder();
    /** Pairs of a profile and how many patterns have it. */
    private final long[] profiles = new long[2 << PROFILE_BITS];

    private final long[] counts = new long[Census.GROUPS];
    private long[] table = new long[8 * STEP];

    /** Each is a slot, then a multiple of 16 to add to its count in the group that the lowest four bits give. */
    private long[] spills = new long[STEP];

    private long[] rows = new long[Census.GROUPS];
    private int rowsEnd;
    private int distinct;
    private int spilled;

    @SuppressWarnings("unused") // keeps the loads from being optimised away
    private long prefetched;

    void count(List<Store.Batch> batches, int partition) {
        // Partitions are much alike, so the table soon has the size that all of them need.
        while (!fill(batches, partition)) {
            table = new long[2 * table.length];
        }
        fillRows();
        drain();
        for (int row = 0; row < rowsEnd; row += Census.GROUPS) {
            census.add(rows, row, 1);
        }
    }

    /** Everything counted so far. */
    Census.Builder finish() {
        for (int slot = 0; slot < profiles.length; slot += 2) {
            release(slot);
        }
        return census;
    }

    private boolean fill(List<Store.Batch> batches, int partition) {
        distinct = 0;
        spilled = 0;
        for (int i = 0; i < batches.size(); i++) {
            prefetch(batches.get(Math.min(i + 1, batches.size() - 1)), partition);
            Store.Batch batch = batches.get(i);
            for (int from = batch.starts[partition], end = batch.starts[partition + 1]; from < end; from += STEP) {
                if (distinct + STEP > table.length / 4) {
                    return false;
                }
                if (spilled + STEP > spills.length) {
                    spills = Arrays.copyOf(spills, 2 * spills.length);
                }
                insert(batch.entries, from, Math.min(end, from + STEP), batch.group);
            }
        }
        return true;
    }

    /** A partition's share of a batch is too short for the processor to see it coming. */
    private void prefetch(Store.Batch batch, int partition) {
        long sum = 0;
        for (int i = batch.starts[partition], end = batch.starts[partition + 1]; i < end; i += 8) {
            sum += batch.entries[i];
        }
        prefetched = sum;
    }

    /** Only a collision takes a branch. A count that outgrows its four bits is set aside, and they start again. */
    private void insert(long[] entries, int from, int to, int group) {
        long[] slots = table;
        long[] aside = spills;
        int mask = slots.length - 2;
        int slotShift = Long.numberOfLeadingZeros(slots.length - 1);
        int shift = 4 * group;
        int used = distinct;
        int end = spilled;
        for (int i = from; i < to; i++) {
            long entry = entries[i];
            int slot = (int) (entry >>> slotShift) & mask;
            long key = slots[slot];
            while ((-(key & USED) & (key ^ entry) & ~Store.MAX_COUNT) != 0) {
                slot = (slot + 2) & mask;
                key = slots[slot];
            }
            used += (int) (~key & USED);
            slots[slot] = (entry & ~Store.MAX_COUNT) | USED;
            long profile = slots[slot + 1];
            long count = entry & Store.MAX_COUNT;
            long sum = (profile >>> shift & NIBBLE) + count;
            long excess = sum & ~NIBBLE;
            slots[slot + 1] = profile + ((count - excess) << shift);
            aside[end] = (long) slot << Integer.SIZE | excess | group;
            end += (int) (-excess >>> 63);
        }
        distinct = used;
        spilled = end;
    }

    private void fillRows() {
        rowsEnd = 0;
        for (int i = 0; i < spilled; i++) {
            int slot = (int) (spills[i] >>> Integer.SIZE);
            int row = (table[slot] & HAS_ROW) == 0 ? newRow(slot) : (int) table[slot + 1];
            rows[row + ((int) spills[i] & NIBBLE)] += (int) spills[i] & ~NIBBLE;
        }
    }

    private int newRow(int slot) {
        if (rowsEnd == rows.length) {
            rows = Arrays.copyOf(rows, 2 * rows.length);
        }
        int row = rowsEnd;
        rowsEnd += Census.GROUPS;
        unpack(table[slot + 1], rows, row);
        table[slot] |= HAS_ROW;
        table[slot + 1] = row;
        return row;
    }

    /** Empties the table into the profiles. */
    private void drain() {
        long[] slots = table;
        int found = 0;
        for (int slot = 0; slot < slots.length; slot += 2) {
            long key = slots[slot];
            slots[found] = slots[slot + 1];
            found += (int) (key & ~(key >> 1) & USED);
        }
        for (int i = 0; i < found; i++) {
            long profile = slots[i];
            int slot = 2 * (int) ((profile * PROFILE_HASH) >>> -PROFILE_BITS);
            if (profiles[slot] != profile) {
                release(slot);
                profiles[slot] = profile;
            }
            profiles[slot + 1]++;
        }
        Arrays.fill(slots, 0);
    }

    private void release(int slot) {
        if (profiles[slot + 1] > 0) {
            unpack(profiles[slot], counts, 0);
            census.add(counts, 0, profiles[slot + 1]);
            profiles[slot + 1] = 0;
        }
    }

    private static void unpack(long profile, long[] counts, int from) {
        for (int group = 0; group < Census.GROUPS; group++) {
            counts[from + group] = profile >>> (4 * group) & NIBBLE;
        }
    }
}
