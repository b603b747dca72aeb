package org.lodestone.controls;

import java.util.Locale;
import org.lodestone.image.Ensemble;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.synth.Scrambled;
import org.lodestone.synth.Surrogates;

/** Ensembles that keep some of the images' statistics, and have no other structure. */
public enum NullModel {
    /** Each image's histogram. */
    SHUFFLED,
    /** Each image's histogram and power spectrum. */
    PHASE_RANDOMIZED,
    /** Each binary layer, but not how the layers depend on each other. */
    SCRAMBLED;

    Ensemble of(Study study) {
        Ensemble images = study.readable();
        Seed seed = study.seed();
        return switch (this) {
            case SHUFFLED -> Surrogates.shuffled(images, seed);
            case PHASE_RANDOMIZED ->
                Surrogates.phaseRandomized(images, study.survey().histogram(), seed);
            case SCRAMBLED -> new Scrambled(images, seed);
        };
    }

    /** Whether a signature follows from what this null keeps, so that a difference could only be a flaw of the null. */
    public boolean keeps(Signature signature) {
        return switch (signature) {
            case ORDER_PARAMETER -> true;
            case BETA -> this != SCRAMBLED;
            case ETA_IMAGE -> this == PHASE_RANDOMIZED;
            case ETA_LAYER, J1, J2 -> this == SCRAMBLED;
            default -> false;
        };
    }

    /**
     * The difference that the null's own flaws may cause, and that a test must therefore exceed. Phase randomisation is
     * exact only far from a tile's edges, so its error falls as 1 / side. These bound what it does to Gaussian 1/f²
     * fields, whole or cropped.
     */
    double margin(Signature signature, int side) {
        double error = switch (signature) {
            case ORDER_PARAMETER, BETA -> 0;
            case BLOCK_SCALING -> 0.05;
            case PEAK_HEAT, PEAK_TEMPERATURE, ENTROPY_ENERGY_SLOPE, J1, J2 -> 0.4;
            case ETA_IMAGE, ETA_LAYER, CLUSTER_TAU, CLUSTER_DIMENSION -> 2;
            case PATCH_ENTROPY -> 8;
        };
        return this == PHASE_RANDOMIZED ? error / side : 0;
    }

    /** Its name in tables and folders. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
