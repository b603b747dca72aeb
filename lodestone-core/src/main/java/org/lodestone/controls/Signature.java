package org.lodestone.controls;

import java.util.Locale;

/** The numbers that have been taken as signs that images are critical. */
public enum Signature {
    /** M of the layer before the critical one. */
    ORDER_PARAMETER,
    BETA,
    ETA_IMAGE,
    /** Of the critical layer. */
    ETA_LAYER,
    /** The divergence of 3 × 3 patches under one blocking. */
    BLOCK_SCALING,
    /** This and the next three are of 4 × 4 patches. */
    PATCH_ENTROPY,
    PEAK_HEAT,
    PEAK_TEMPERATURE,
    ENTROPY_ENERGY_SLOPE,
    /** This and the next are of the critical layer. */
    J1,
    J2,
    /** This and the next are of the brighter half of each image. */
    CLUSTER_TAU,
    CLUSTER_DIMENSION;

    /** Its name in tables. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
