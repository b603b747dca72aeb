package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lodestone.LodestoneException;
import org.lodestone.image.Frame;
import org.lodestone.patches.count.Collector.Slice;
import org.lodestone.study.Checkpoints;
import org.lodestone.study.Progress;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;

/**
 * Counts the patterns of shapes of any size exactly, in bounded memory.
 *
 * <p>A sweep over the binary images collects one slice of the possible patterns, as large as the memory allows, and
 * then counts it. Slices share no pattern, so their frequencies simply add up.
 */
public final class LargePatterns {
    /** The least budget, in bytes. */
    public static final long MIN_MEMORY = 1 << 20;

    private static final int MIN_BATCH_WORDS = 8 * Store.PARTITIONS;
    private static final int MAX_BATCH_WORDS = 1 << 18;
    /** Decoding a file, for images that are not held. */
    private static final int BYTES_PER_PIXEL = 12;
    /** How full a sweep aims to leave the store. */
    private static final double TARGET_LOAD = 0.8;

    /** The patterns that have been counted, which are those before {@code next}. */
    private record Counted(Census.Builder census, Slice next) implements Serializable {}

    private final Checkpoints checkpoints;
    private final Planes planes;
    private final List<Frame> frames;
    private final Workers workers;
    private final Store store;
    private final List<Collector> collectors;

    private LargePatterns(Planes planes, Workers available, long memory) {
        this.planes = planes;
        checkpoints = available.checkpoints();
        frames = planes.ensemble().frames();
        long largest = frames.stream().mapToLong(Frame::pixels).max().orElse(0);
        long pixels = frames.stream().mapToLong(Frame::pixels).sum();
        long free = memory - planes.heldBytes();
        // The threads' batches and hash tables get an eighth each, and the store the rest.
        long bufferWords = free / 8 / Collector.BYTES_PER_BATCH_WORD;
        int threads = Math.clamp(
                bufferWords / MIN_BATCH_WORDS,
                1,
                available.fitting(largest * BYTES_PER_PIXEL).threads());
        int batchWords = Math.clamp(
                Long.highestOneBit(Math.min(pixels, bufferWords / threads)), MIN_BATCH_WORDS, MAX_BATCH_WORDS);
        long buffers = (long) threads * batchWords * Collector.BYTES_PER_BATCH_WORD;
        workers = new Workers(threads, available.progress());
        store = new Store(free - free / 8 - buffers, batchWords, pixels);
        collectors = Stream.generate(() -> new Collector(store, batchWords))
                .limit(threads)
                .toList();
    }

    /**
     * Keeps the binary images of the study's next pass, and counts when asked.
     *
     * @param memory the bytes for everything that grows with the ensemble, up to half of them for the binary images
     */
    public static Supplier<List<Census>> plan(Study study, Binarization binarization, List<Shape> shapes, long memory) {
        if (memory < MIN_MEMORY) {
            throw new IllegalArgumentException("memory is " + memory + " bytes, but must be at least " + MIN_MEMORY);
        }
        if (shapes.isEmpty()) {
            return List::of;
        }
        Workers workers = study.workers();
        if (workers.cluster().isPresent()) {
            return () -> shapes.stream()
                    .map(shape -> workers.checkpoints()
                            .remember(
                                    "shuffled " + shape,
                                    () -> PatternShuffle.count(
                                            workers.cluster().get(), study.readable(), binarization, shape)))
                    .toList();
        }
        Supplier<Planes> planes = Planes.plan(study, binarization, Math.min(memory / 2, memory - MIN_MEMORY));
        return () -> {
            LargePatterns counter = new LargePatterns(planes.get(), study.workers(), memory);
            List<Census> censuses = new ArrayList<>();
            try (Progress.Task task = study.workers().progress().start("large patches", 100L * shapes.size())) {
                shapes.forEach(shape -> censuses.add(counter.count(shape, task)));
            }
            return List.copyOf(censuses);
        };
    }

    private Census count(Shape shape, Progress.Task task) {
        Checkpoints.Slot<Counted> slot = checkpoints.next("patterns of " + shape);
        Counted counted = slot.load().orElseGet(() -> new Counted(new Census.Builder(), new Slice(0, Slice.ALL)));
        Census.Builder census = counted.census;
        long from = counted.next.from();
        long length = counted.next.length();
        task.advance(100 * from / Slice.ALL);
        while (from < Slice.ALL) {
            Sweep sweep = new Sweep(shape, new Slice(from, length));
            double load = sweep.collect();
            if (!store.overflowed()) {
                if (from == 0) {
                    census.add(sweep.solids, 0, 1);
                    census.add(sweep.solids, Census.GROUPS, 1);
                }
                countPartitions().forEach(census::addAll);
                task.advance(100 * (from + length) / Slice.ALL - 100 * from / Slice.ALL);
                from += length;
            } else if (length == 1) {
                throw new LodestoneException("the memory budget cannot hold the counts of even one " + shape
                        + " pattern of these images. Give more with --memory");
            }
            length = Math.clamp((long) (length * TARGET_LOAD / load), 1, Math.max(1, Slice.ALL - from));
            counted = new Counted(census, new Slice(from, length));
            slot.offer(counted);
        }
        slot.keep(counted);
        return census.build(shape);
    }

    private List<Census.Builder> countPartitions() {
        List<Store.Batch> batches = store.batches();
        AtomicInteger next = new AtomicInteger();
        int run = 16; // neighbouring partitions share cache lines
        return workers.map(workers.threads(), _ -> {
            PartitionCounter counter = new PartitionCounter();
            for (int first; (first = next.getAndAdd(run)) < Store.PARTITIONS; ) {
                for (int partition = first; partition < first + run; partition++) {
                    counter.count(batches, partition);
                }
            }
            return counter.finish();
        });
    }

    /** One reading of the binary images. */
    private final class Sweep {
        private final Shape shape;
        private final Slice slice;
        /** The all-black patches of each group, then the all-white. */
        private final long[] solids = new long[2 * Census.GROUPS];

        private final AtomicInteger next = new AtomicInteger();
        private final LongAdder imagesRead = new LongAdder();

        Sweep(Shape shape, Slice slice) {
            this.shape = shape;
            this.slice = slice;
        }

        /** Fills the store, and returns the share of it that the slice needs: an estimate if that is more than all. */
        double collect() {
            store.clear();
            workers.forEach(collectors.size(), thread -> collect(collectors.get(thread)));
            return store.overflowed() ? Math.max(1.25, frames.size() / imagesRead.doubleValue()) : store.load();
        }

        private void collect(Collector collector) {
            int group = 0;
            for (int index; !store.overflowed() && (index = next.getAndIncrement()) < frames.size(); ) {
                while (index >= Census.first(group + 1, frames.size())) {
                    collector.finish(group++);
                }
                Frame frame = frames.get(index);
                if (shape.patchesIn(frame.width(), frame.height()) > 0) {
                    addSolids(group, collector.collect(planes.get(index), shape, slice, group));
                }
                imagesRead.increment();
            }
            collector.finish(group);
        }

        private synchronized void addSolids(int group, PatchScan scan) {
            solids[group] += scan.black();
            solids[Census.GROUPS + group] += scan.white();
        }
    }
}
