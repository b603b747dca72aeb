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

    /** Its name in tables and folders. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
