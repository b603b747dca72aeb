package org.lodestone.study;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;

/** Other machines to work on. Tasks and their results travel serialized, and a task may be run more than once. */
public interface Cluster {
    /** How many tasks run at once. */
    int slots();

    /** The results of tasks 0 to {@code count - 1}, in order. */
    <T> List<T> map(String name, int count, Task<T> task);

    /**
     * Runs tasks that yield pieces, brings the pieces of each bucket together on one machine, and returns what each
     * bucket is reduced to.
     */
    <P, R> List<R> shuffle(String name, int count, Task<Iterator<Piece<P>>> task, int buckets, Reducer<P, R> reducer);

    /** Work that is told its number. */
    interface Task<T> extends Serializable {
        T run(int index);
    }

    /** Something bound for one bucket. */
    record Piece<P>(int bucket, P content) {}

    /** Takes a bucket's pieces in any order. */
    interface Reducer<P, R> extends Serializable {
        R reduce(Iterator<P> pieces);
    }
}
