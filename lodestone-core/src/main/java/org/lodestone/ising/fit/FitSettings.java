package org.lodestone.ising.fit;

import java.io.Serializable;

/**
 * How to fit.
 *
 * @param symmetric whether to train on the samples and their negatives, which is the same as holding h at 0
 * @param ridge the weight of the penalty ½ (Σ J² + Σ h²), or {@link #AUTO}
 * @param maxPasses the most passes over all the samples that the last descent may take
 */
public record FitSettings(Method method, boolean symmetric, double ridge, int maxPasses) implements Serializable {
    /** Has the ridge chosen on held-out samples. */
    public static final double AUTO = Double.NaN;

    public static final FitSettings DEFAULT = new FitSettings(Method.MPF, false, AUTO, 1000);

    public FitSettings {
        if (ridge < 0 || Double.isInfinite(ridge) || maxPasses < 1) {
            throw new IllegalArgumentException("the ridge is " + ridge + " and the passes are " + maxPasses
                    + ", but must be finite from 0, and at least 1");
        }
    }

    public boolean choosesRidge() {
        return Double.isNaN(ridge);
    }

    public FitSettings withMethod(Method other) {
        return new FitSettings(other, symmetric, ridge, maxPasses);
    }

    public FitSettings withSymmetric(boolean other) {
        return new FitSettings(method, other, ridge, maxPasses);
    }

    public FitSettings withRidge(double other) {
        return new FitSettings(method, symmetric, other, maxPasses);
    }
}
