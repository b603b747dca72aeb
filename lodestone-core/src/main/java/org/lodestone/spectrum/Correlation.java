package org.lodestone.spectrum;

import java.util.List;
import org.lodestone.stats.Estimate;

/**
 * The connected correlation of one binary layer's spins against distance along rows and columns, normalised to 1 at
 * distance 0. Each image is measured about its own magnetisation.
 *
 * @param lags by rising distance; empty if the layer is constant in every image
 * @param length ξ in pixels, from C ∝ r^−a·exp(−r/ξ); withheld where the data shows no such cut-off
 * @param decay the distance at which C first falls to 1/e, which needs no model of its tail
 */
public record Correlation(int layer, List<Lag> lags, Estimate length, Estimate decay) {
    /** The correlation of pixels {@code distance} apart. */
    public record Lag(int distance, Estimate correlation) {}
}
