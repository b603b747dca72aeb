package org.lodestone.spectrum;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What to take the spectrum of in each image. */
public sealed interface Signal extends Serializable {
    /** The name of its series. */
    String name();

    /** The image itself. */
    record Whole(String name) implements Signal {}

    /** One binary layer, at its weight of 2^(depth − λ). */
    record Layer(int layer) implements Signal {
        @Override
        public String name() {
            return "layer-" + layer;
        }
    }

    /** One where a pixel exceeds the threshold, and zero elsewhere. */
    record Binarised(String name, int threshold) implements Signal {}

    /** Every binary layer, from the top. */
    static List<Signal> layers(int depth) {
        return IntStream.rangeClosed(1, depth).<Signal>mapToObj(Layer::new).toList();
    }

    /** The series {@code image}, then every layer. */
    static List<Signal> imageAndLayers(int depth) {
        return Stream.concat(Stream.of(new Whole("image")), layers(depth).stream())
                .toList();
    }
}
