package org.lodestone.spectrum;

import java.util.List;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Line;

/**
 * The power of one signal against spatial frequency, averaged over directions and images.
 *
 * @param bins by rising k
 * @param eta the anomalous dimension in P ∝ k^(η − 2)
 * @param fit ln P against ln k over the range; NaN where η is withheld
 */
public record Spectrum(Signal signal, List<Bin> bins, FitRange range, Estimate eta, Line fit) {
    /**
     * An eighth of an octave.
     *
     * @param k the mean frequency of its modes, in cycles per pixel
     * @param modes how many there are in all the images
     * @param slope of ln P against ln k over the octave centred here; NaN near the ends
     */
    public record Bin(double k, long modes, Estimate power, Estimate slope) {}

    /** Whether the signal is constant in every image. */
    public boolean isEmpty() {
        return bins.stream().allMatch(bin -> bin.power().value() == 0);
    }
}
