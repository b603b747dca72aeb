package org.lodestone.study;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.image.UnreadableImageException;

/**
 * One reading of an ensemble. A thread takes a whole group and adds its images in order, so sums are the same to the
 * last bit whatever the thread count.
 */
final class Pass {
    /** What decoding may hold at once: 16-bit colour with alpha, and the grey image made from it. */
    private static final int DECODING_BYTES_PER_PIXEL = 12;

    private Pass() {}

    /** Shows each image to every measurement, and returns the reason for each index that could not be read. */
    static SortedMap<Integer, String> run(Ensemble ensemble, List<Measurement<?, ?>> measurements, Workers workers) {
        SortedMap<Integer, String> unreadable = new ConcurrentSkipListMap<>();
        long size = ensemble.size();
        int groups = (int) Math.min(size, Groups.LIMIT);
        String name =
                measurements.stream().map(m -> m.statistic().name()).distinct().collect(joining(", "));
        long largest = ensemble.frames().stream().mapToLong(Frame::pixels).max().orElse(0);
        int bytesPerPixel = DECODING_BYTES_PER_PIXEL
                + measurements.stream()
                        .mapToInt(m -> m.statistic().bytesPerPixel())
                        .sum();
        try (Progress.Task task = workers.progress().start(name, size)) {
            workers.fitting(largest * bytesPerPixel).forEach(groups, group -> {
                for (int index = (int) (group * size / groups); index < (group + 1) * size / groups; index++) {
                    try {
                        Image image = ensemble.image(index);
                        for (Measurement<?, ?> measurement : measurements) {
                            measurement.add(group, image, index);
                        }
                    } catch (UnreadableImageException e) {
                        unreadable.put(index, String.valueOf(e.getMessage()));
                    }
                    task.advance(1);
                }
            });
        }
        return unreadable;
    }
}
