package org.lodestone.io.pixels;

import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.lodestone.LodestoneException;
import org.lodestone.image.Image;

/**
 * How the samples of an ensemble become grey values in 0..65535.
 *
 * @param channel the band to take, from 0, or {@link #ALL_CHANNELS}
 * @param linearize whether to undo sRGB
 * @param range the range that the user gave, which applies to every image
 * @param clip whether values outside that range go to its ends, rather than being an error
 * @param extent of the ensemble's data that declares no depth
 * @param wholeDepth the depth of such data, if it {@link Extent#fits}
 */
public record Conversion(
        int channel, boolean linearize, @Nullable Range range, boolean clip, Extent extent, int wholeDepth)
        implements Serializable {
    public static final int ALL_CHANNELS = -1;

    static final int WHITE = (1 << Image.MAX_DEPTH) - 1;

    /** The range that is mapped onto 0..65535, or null if samples of this type are taken as they are. */
    public @Nullable Range rangeOf(SampleType type) {
        return range != null || linearize || type.white() > 0 || extent.fits() ? range : extent.range();
    }

    public int depthOf(SampleType type) {
        return linearize || rangeOf(type) != null ? Image.MAX_DEPTH : type.white() > 0 ? type.depth() : wholeDepth;
    }

    /** The sample that is white in sRGB. */
    int whiteOf(SampleType type) {
        return type.white() > 0 ? type.white() : extent.fits() ? (1 << wholeDepth) - 1 : 1;
    }

    /**
     * The grey pixels of a page, upright.
     *
     * @throws LodestoneException if a value lies outside the range
     */
    public short[] pixels(Page page, short[] spare) throws IOException {
        Painter painter = new Painter(page, this, spare);
        page.decoder().decode(painter);
        return page.orientation().apply(painter.pixels(), page.width(), page.height());
    }
}
