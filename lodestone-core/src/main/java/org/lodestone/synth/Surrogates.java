package org.lodestone.synth;

import org.apache.commons.rng.sampling.ArraySampler;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

/** Ensembles that keep some statistics of another and destroy the rest. Image i is made from image i, when asked for. */
public final class Surrogates {
    public static final int ROUNDS = 8;

    private Surrogates() {}

    /** Every bit flipped (Saremi, Fig. 1D). */
    public static Ensemble negative(Ensemble source) {
        return Ensemble.of(
                source.depth(), source.frames(), index -> source.image(index).negative());
    }

    /** Each image's pixels in a random order: its histogram, and nothing else. */
    public static Ensemble shuffled(Ensemble source, Seed seed) {
        Seed own = seed.derive("shuffled");
        return Ensemble.of(source.depth(), source.frames(), index -> {
            Image image = source.image(index);
            short[] pixels = ArraySampler.shuffle(
                    own.derive(index).random(), image.pixels().clone());
            return Image.wrap(image.width(), image.height(), image.depth(), pixels);
        });
    }

    /**
     * Each image's histogram exactly and its spectrum nearly, with random phases.
     *
     * @param rounds how often the spectrum and the histogram are imposed in turn. More bring the spectrum closer.
     */
    public static Ensemble phaseRandomized(Ensemble source, int rounds, Seed seed) {
        Seed own = seed.derive("phase-randomized");
        return Ensemble.of(
                source.depth(),
                source.frames(),
                index -> PhaseRandomizer.of(source.image(index), rounds, own.derive(index)));
    }

    /** With {@link #ROUNDS} rounds. */
    public static Ensemble phaseRandomized(Ensemble source, Seed seed) {
        return phaseRandomized(source, ROUNDS, seed);
    }
}
