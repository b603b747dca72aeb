package org.lodestone.synth;

import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Histogram;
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
        float[] linear = new float[1 << source.depth()];
        for (int level = 0; level < linear.length; level++) {
            linear[level] = level;
        }
        return phaseRandomized(source, linear, rounds, seed);
    }

    /**
     * Likewise, but keeping the spectrum on the grey scale on which the ensemble's pixels are normally distributed. A
     * Gaussian field seen through any rising response, such as an exponential, then looks like its surrogates.
     *
     * @param pooled the histogram of all the images
     */
    public static Ensemble phaseRandomized(Ensemble source, Histogram pooled, Seed seed) {
        NormalDistribution normal = NormalDistribution.of(0, 1);
        float[] scores = new float[1 << source.depth()];
        long below = 0;
        for (int i = 0; i < pooled.distinct(); below += pooled.count(i++)) {
            scores[pooled.level(i)] =
                    (float) normal.inverseCumulativeProbability((below + pooled.count(i) / 2.0) / pooled.total());
        }
        return phaseRandomized(source, scores, ROUNDS, seed);
    }

    private static Ensemble phaseRandomized(Ensemble source, float[] tone, int rounds, Seed seed) {
        Seed own = seed.derive("phase-randomized");
        return Ensemble.of(
                source.depth(),
                source.frames(),
                index -> PhaseRandomizer.of(source.image(index), tone, rounds, own.derive(index)));
    }

    /** With {@link #ROUNDS} rounds. */
    public static Ensemble phaseRandomized(Ensemble source, Seed seed) {
        return phaseRandomized(source, ROUNDS, seed);
    }
}
