package org.lodestone.report.figure;

import org.lodestone.image.Image;

/**
 * How pixel values become the 8-bit greys of a picture.
 *
 * @param white the value that is shown as white
 * @param gamma the power that undoes the screen's response
 */
public record Tone(int white, double gamma) {
    private static final int BRIGHTEST = 255;

    /**
     * A tone that suits an image. Deep images are usually linear in light and use little of their range, so they are
     * stretched until 0.5 % of the pixels are white, and gamma-coded.
     */
    public static Tone of(Image image) {
        return image.depth() > Byte.SIZE
                ? new Tone(Math.max(1, image.histogram().quantile(0.995)), 1 / 2.2)
                : linear((1 << image.depth()) - 1);
    }

    public static Tone linear(int white) {
        return new Tone(white, 1);
    }

    /** A binary image is left as it is. */
    public Image show(Image image) {
        return image.depth() == 1
                ? image
                : image.map(Byte.SIZE, value ->
                        (int) Math.round(BRIGHTEST * Math.pow(Math.min(1, (double) value / white), gamma)));
    }
}
