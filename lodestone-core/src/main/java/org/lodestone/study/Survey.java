package org.lodestone.study;

import java.io.Serializable;
import java.util.List;
import org.lodestone.image.Frame;
import org.lodestone.image.Histogram;

/**
 * What an ensemble was read as.
 *
 * @param images an entry for each readable image, in order
 * @param histogram the pixels of all of them
 */
public record Survey(int depth, List<Entry> images, Histogram histogram) {
    /**
     * One image.
     *
     * @param topLeftMean the mean of the top left quarter, which shows a flip
     * @param levels how many distinct values it has
     * @param shareAtMax the share of its pixels that have its largest value, which shows saturation
     */
    public record Entry(Frame frame, int min, int max, double mean, double topLeftMean, int levels, double shareAtMax)
            implements Serializable {}
}
