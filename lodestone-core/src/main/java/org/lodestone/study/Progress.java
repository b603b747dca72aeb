package org.lodestone.study;

/** Hears how long work is going. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (name, steps) -> new Task() {
        @Override
        public void advance(long done) {}

        @Override
        public void close() {}
    };

    /** Begins a task of so many steps, or of an unknown number if {@code steps} is 0. */
    Task start(String name, long steps);

    /** Work under way. Any thread may advance it. */
    interface Task extends AutoCloseable {
        /** Counts so many more steps as done. */
        void advance(long done);

        @Override
        void close();
    }
}
