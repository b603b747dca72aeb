package org.lodestone.layers;

import java.util.List;
import org.lodestone.image.Histogram;
import org.lodestone.stats.Estimate;

/**
 * The order parameter and the information of every layer, and the transition that they trace (Saremi, Fig. 2).
 *
 * @param layers by base, then from the top down
 * @param medianLayer the mean of depth − log₂(median) over the images whose median is above 0
 * @param medianLayerSd its spread between images
 * @param darkImages how many images have a median of 0, and so no median layer
 * @param criticalLayer the median layer, rounded into 1..depth
 * @param transitions the power law on the one, two and three layers before the critical layer
 * @param lambdaA the centre of the sigmoid fitted to A
 */
public record Layers(
        int depth,
        List<Layer> layers,
        Estimate medianLayer,
        double medianLayerSd,
        long darkImages,
        int criticalLayer,
        List<Transition> transitions,
        Estimate lambdaA,
        Disjunction disjunction) {
    /**
     * One layer's means over the images.
     *
     * @param star λ*, its place among the binary layers
     * @param m the magnetisation, from −1 to 1
     * @param mSd the spread of the magnetisation between images
     * @param s the share of the image's squared norm that this layer alone accounts for
     * @param a the share that it and the layers above it account for
     */
    public record Layer(int base, int layer, double star, Estimate m, double mSd, Estimate s, Estimate a) {}

    /** ⟨M⟩ = (λc − λ*)^β / C, fitted on the {@code window} layers before the critical layer. */
    public record Transition(int window, Estimate lambdaC, Estimate beta, Estimate c) {
        /** The fitted ⟨M⟩; NaN if the fit is withheld. */
        public double at(double star) {
            return Math.pow(Math.max(0, lambdaC.value() - star), beta.value()) / c.value();
        }
    }

    /**
     * The share of pixels on which an image split at its median equals the OR of its top binary layers. This links
     * Saremi's layers to Stephens' binary images.
     *
     * @param nearest with the layers down to each image's median layer, rounded
     * @param strict with only the layers wholly above each image's median
     * @param byLayer with layers 1 to λ in every image, for λ from 1 to the depth
     */
    public record Disjunction(Estimate nearest, Estimate strict, List<Estimate> byLayer) {
        /**
         * The share of pixels on which exceeding the threshold equals the OR of layers 1 to λ. That OR is itself a
         * threshold, at the weight of layer λ, so the two differ only on the levels in between.
         */
        public static double agreement(Histogram histogram, int threshold, int depth, int layer) {
            return 1 - Math.abs(histogram.shareAbove((1 << (depth - layer)) - 1) - histogram.shareAbove(threshold));
        }
    }

    /** The paper's fit, on the one layer before the critical layer. */
    public Transition transition() {
        return transitions.getFirst();
    }

    /** The fitted A. */
    public double sigmoid(double star) {
        return Sigmoid.at(lambdaA.value(), star);
    }
}
