package org.lodestone.image;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is known of an image before it is decoded.
 *
 * @param name its file, or a label
 * @param number its page or slice in that file, from 0
 */
public record Frame(String name, int number, int width, int height) implements Serializable {
    /** Frames of one size, named {@code kind-1}, {@code kind-2} and so on. */
    public static List<Frame> numbered(String kind, int count, int width, int height) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> new Frame(kind + "-" + n, 0, width, height))
                .toList();
    }

    public long pixels() {
        return (long) width * height;
    }
}
