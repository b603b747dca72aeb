package org.lodestone.study;

import java.util.Optional;
import java.util.function.Supplier;

/** Where long work leaves its state, so that a run that was interrupted can continue. */
public interface Checkpoints {
    /** Keeps nothing. */
    Checkpoints NONE = new Checkpoints() {
        @Override
        public <T> Slot<T> next(String name) {
            return new Slot<>() {
                @Override
                public Optional<T> load() {
                    return Optional.empty();
                }

                @Override
                public void offer(T state) {}

                @Override
                public void keep(T result) {}
            };
        }
    };

    /** The slot of the next step of this name. A resumed run must begin steps of one name in the same order. */
    <T> Slot<T> next(String name);

    /** The result of a step, which is done only if no earlier run finished it. */
    default <T> T remember(String name, Supplier<T> step) {
        Slot<T> slot = next(name);
        return slot.load().orElseGet(() -> {
            T result = step.get();
            slot.keep(result);
            return result;
        });
    }

    /** The state of one step, which must be serializable. One thread uses it at a time. */
    interface Slot<T> {
        /** What an interrupted run left here. */
        Optional<T> load();

        /** State that is still changing. It is written before this returns if that is due, so offer it often. */
        void offer(T state);

        /** State that never changes again. It is written within a few seconds. */
        void keep(T result);
    }
}
