package org.lodestone.report.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.Image;
import org.lodestone.layers.Decomposition;

/**
 * An image whose layers the reader steps through, and switches on and off in its rebuild.
 *
 * @param image with its exact values, from which the renderers take the digits
 * @param first the layer that is shown at the start
 */
public record LayerStack(Caption caption, Image image, int base, Tone tone, int first) implements Figure {
    /** The layers from the first that is not empty. */
    public List<Integer> layers() {
        Decomposition digits = new Decomposition(base, image.depth());
        int brightest = Math.max(1, image.histogram().max());
        return IntStream.rangeClosed(1, digits.length())
                .filter(layer -> digits.weight(layer) <= brightest)
                .boxed()
                .toList();
    }

    /** The image and then each layer, for where nothing moves. */
    public Gallery gallery(int tileWidth) {
        Decomposition digits = new Decomposition(base, image.depth());
        List<Gallery.Picture> pictures = new ArrayList<>(List.of(new Gallery.Picture(tone.show(image), "Image")));
        for (int layer : layers()) {
            pictures.add(new Gallery.Picture(Tone.linear(base - 1).show(digits.layer(image, layer)), "Layer " + layer));
        }
        return new Gallery(caption, tileWidth, pictures);
    }
}
