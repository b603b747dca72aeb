package org.lodestone.patches.count;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lodestone.image.Image;

/** The definitions, a pixel at a time, as the oracle for the packed counters. */
final class PlainCounts {
    private PlainCounts() {}

    static Map<Long, Long> byCode(List<Image> images, Shape shape) {
        Map<Long, Long> counts = new HashMap<>();
        for (Image image : images) {
            for (int y = 0; y + shape.rows() <= image.height(); y++) {
                for (int x = 0; x + shape.columns() <= image.width(); x++) {
                    long code = 0;
                    for (int i = 0; i < shape.pixels(); i++) {
                        code = 2 * code + image.get(x + i % shape.columns(), y + i / shape.columns());
                    }
                    counts.merge(code, 1L, Long::sum);
                }
            }
        }
        return counts;
    }

    /** How many patterns have each count. */
    static Map<Long, Long> frequencies(List<Image> images, Shape shape) {
        Map<Long, Long> patterns = new TreeMap<>();
        byCode(images, shape).values().forEach(count -> patterns.merge(count, 1L, Long::sum));
        return patterns;
    }

    static Map<Long, Long> asMap(Frequencies frequencies) {
        Map<Long, Long> patterns = new TreeMap<>();
        for (int i = 0; i < frequencies.size(); i++) {
            patterns.put(frequencies.count(i), frequencies.patterns(i));
        }
        return patterns;
    }

    /** Leaves out the images that are too small to block. */
    static List<Image> blocked(List<Image> images) {
        return images.stream()
                .filter(image -> image.width() >= 3 && image.height() >= 3)
                .map(image -> Image.of(image.width() / 3, image.height() / 3, 1, (x, y) -> {
                    int votes = 0;
                    for (int i = 0; i < 9; i++) {
                        votes += image.get(3 * x + i % 3, 3 * y + i / 3);
                    }
                    return votes / 5;
                }))
                .toList();
    }
}
