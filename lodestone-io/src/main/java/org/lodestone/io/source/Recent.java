package org.lodestone.io.source;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The last few things that were costly to open, such as an inflated archive, so that the frames of a stack share the
 * work. It holds a fixed number for each core, whatever the size of the ensemble.
 */
public final class Recent {
    private static final int CAPACITY = 2 * Runtime.getRuntime().availableProcessors() + 2;
    private static final Map<Object, Slot> SLOTS = new LinkedHashMap<>(CAPACITY, 0.75f, true);

    /** Makes a value. */
    @FunctionalInterface
    public interface Loader<T> {
        T load() throws IOException;
    }

    /** A value that holds more than memory. */
    interface Held {
        /** Called once, when the cache lets go of it. */
        void release() throws IOException;
    }

    private static final class Slot {
        private @Nullable Object value;
        private boolean dropped;

        synchronized Object get(Loader<?> loader) throws IOException {
            if (value == null) {
                value = Objects.requireNonNull(loader.load());
            }
            return value;
        }

        synchronized void drop() throws IOException {
            if (!dropped && value instanceof Held held) {
                held.release();
            }
            dropped = true;
        }
    }

    private Recent() {}

    /** The value for a key. Threads that ask at once wait for one of them to load it. */
    public static <T> T get(Object key, Class<T> type, Loader<T> loader) throws IOException {
        Slot slot;
        synchronized (SLOTS) {
            slot = SLOTS.computeIfAbsent(key, _ -> new Slot());
        }
        try {
            return type.cast(slot.get(loader));
        } finally {
            trim(key, slot);
        }
    }

    static void forget(Object key) throws IOException {
        Slot slot;
        synchronized (SLOTS) {
            slot = SLOTS.remove(key);
        }
        if (slot != null) {
            slot.drop();
        }
    }

    private static void trim(Object key, Slot used) throws IOException {
        Slot eldest = null;
        synchronized (SLOTS) {
            SLOTS.putIfAbsent(key, used);
            if (SLOTS.size() > CAPACITY) {
                Iterator<Slot> slots = SLOTS.values().iterator();
                eldest = slots.next();
                slots.remove();
            }
        }
        if (eldest != null) {
            eldest.drop();
        }
    }
}
