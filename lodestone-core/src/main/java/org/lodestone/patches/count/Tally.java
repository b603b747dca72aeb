package org.lodestone.patches.count;

import java.io.Serializable;

/** Sums by positive key, in open-addressed arrays: a census makes millions of additions before the JIT is warm. */
final class Tally implements Serializable {
    /** Pairs of a key and its sum. An unused slot has the key 0. */
    private long[] slots = new long[16];

    private int size;

    void add(long key, long amount) {
        int slot = slot(key);
        if (slots[slot] == 0) {
            slots[slot] = key;
            size++;
        }
        slots[slot + 1] += amount;
        if (4 * size > slots.length) {
            long[] old = slots;
            slots = new long[4 * old.length];
            size = 0;
            addAll(old);
        }
    }

    void addAll(Tally other) {
        addAll(other.slots);
    }

    private void addAll(long[] pairs) {
        for (int slot = 0; slot < pairs.length; slot += 2) {
            if (pairs[slot] != 0) {
                add(pairs[slot], pairs[slot + 1]);
            }
        }
    }

    long sum(long key) {
        return slots[slot(key) + 1];
    }

    /** In no order. */
    long[] keys() {
        long[] keys = new long[size];
        for (int slot = 0, found = 0; found < size; slot += 2) {
            keys[found] = slots[slot];
            found += slots[slot] == 0 ? 0 : 1;
        }
        return keys;
    }

    private int slot(long key) {
        int mask = slots.length - 2;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & mask;
        while (slots[slot] != 0 && slots[slot] != key) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }
}
