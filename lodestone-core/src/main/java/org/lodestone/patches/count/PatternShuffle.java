package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.study.Cluster;
import org.lodestone.study.Cluster.Piece;

/**
 * Counts one large shape's patterns on a cluster. Each task collects the patches of some images and sends them off by
 * their hashes, so that one machine sees every occurrence of a pattern, and only frequencies come back.
 */
record PatternShuffle(Ensemble ensemble, Binarization binarization, Shape shape, int tasksPerGroup, int buckets)
        implements Serializable {
    private static final int BATCH_WORDS = 1 << 18;

    /** A bucket is counted in one task's memory, at up to eight bytes a patch. */
    private static final long PATCHES_PER_BUCKET = 1 << 25;

    /** What some images of one group send to one bucket. The solid patches all go to the first. */
    private record Parcel(int group, List<Store.Batch> batches, long black, long white) implements Serializable {}

    static Census count(Cluster cluster, Ensemble ensemble, Binarization binarization, Shape shape) {
        int groups = Math.min(ensemble.size(), Census.GROUPS);
        long patches = ensemble.frames().stream().mapToLong(Frame::pixels).sum();
        int wanted = Math.clamp(Math.max(cluster.slots(), patches / PATCHES_PER_BUCKET), 1, Store.PARTITIONS / 2);
        PatternShuffle shuffle = new PatternShuffle(
                ensemble,
                binarization,
                shape,
                Math.ceilDiv(cluster.slots(), groups),
                2 * Integer.highestOneBit(wanted));
        int partitions = Store.PARTITIONS / shuffle.buckets;
        Census.Builder census = new Census.Builder();
        cluster.shuffle(
                        shape + " patches",
                        groups * shuffle.tasksPerGroup,
                        task -> shuffle.new Sender(task),
                        shuffle.buckets,
                        parcels -> count(parcels, partitions))
                .forEach(census::addAll);
        return census.build(shape);
    }

    private static Census.Builder count(Iterator<Parcel> parcels, int partitions) {
        List<Store.Batch> batches = new ArrayList<>();
        long[] solids = new long[2 * Census.GROUPS];
        parcels.forEachRemaining(parcel -> {
            batches.addAll(parcel.batches);
            solids[parcel.group] += parcel.black;
            solids[Census.GROUPS + parcel.group] += parcel.white;
        });
        PartitionCounter counter = new PartitionCounter();
        for (int partition = 0; partition < partitions; partition++) {
            counter.count(batches, partition);
        }
        Census.Builder census = counter.finish();
        census.add(solids, 0, 1);
        census.add(solids, Census.GROUPS, 1);
        return census;
    }

    /** One task's parcels, made an image at a time as they are asked for. */
    private final class Sender implements Iterator<Piece<Parcel>> {
        private final Store store = new Store(Long.MAX_VALUE, BATCH_WORDS, 2L * BATCH_WORDS);
        private final Collector collector = new Collector(store, BATCH_WORDS);
        private final Queue<Piece<Parcel>> ready = new ArrayDeque<>();
        private final int group;
        private final int end;
        private int next;

        Sender(int task) {
            group = task / tasksPerGroup;
            next = Census.first(group, ensemble.size()) + task % tasksPerGroup;
            end = Census.first(group + 1, ensemble.size());
        }

        @Override
        public boolean hasNext() {
            while (ready.isEmpty() && next < end) {
                collect(next);
                next += tasksPerGroup;
            }
            return !ready.isEmpty();
        }

        @Override
        public Piece<Parcel> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return ready.remove();
        }

        private void collect(int index) {
            Frame frame = ensemble.frames().get(index);
            if (shape.patchesIn(frame.width(), frame.height()) > 0) {
                PatchScan scan = collector.collect(
                        Planes.decode(ensemble, binarization, index),
                        shape,
                        new Collector.Slice(0, Collector.Slice.ALL),
                        group);
                ready.add(new Piece<>(0, new Parcel(group, List.of(), scan.black(), scan.white())));
            }
            if (index + tasksPerGroup >= end) {
                collector.finish(group);
            }
            List<Store.Batch> batches = store.batches();
            int width = Store.PARTITIONS / buckets;
            for (int bucket = 0; bucket < buckets && !batches.isEmpty(); bucket++) {
                int from = bucket * width;
                List<Store.Batch> parts = batches.stream()
                        .map(batch -> batch.part(from, from + width))
                        .toList();
                ready.add(new Piece<>(bucket, new Parcel(group, parts, 0, 0)));
            }
            store.clear();
        }
    }
}
