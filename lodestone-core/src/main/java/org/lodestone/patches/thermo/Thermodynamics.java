package org.lodestone.patches.thermo;

import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.Frequencies;
import org.lodestone.patches.count.Shape;
import org.lodestone.study.Workers;

/** Everything that follows from the frequencies of one shape's patterns. */
public record Thermodynamics(Census census, Sampling sampling, Entropy entropy, Heat heat, Zipf zipf) {
    /** The census must hold at least one patch. */
    public static Thermodynamics of(Census census, Workers workers) {
        return new Thermodynamics(
                census, Sampling.of(census), Entropy.of(census, workers), Heat.of(census, workers), Zipf.of(census));
    }

    public Shape shape() {
        return census.shape();
    }

    public Frequencies frequencies() {
        return census.whole();
    }
}
