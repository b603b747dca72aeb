package org.lodestone.stats;

import java.io.Serializable;
import java.util.SplittableRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * A source of independent random streams. Each piece of work derives its own, so that one seed gives one result
 * whatever the thread count: {@code seed.derive("patches").derive(imageIndex).random()}.
 */
public record Seed(long value) implements Serializable {
    public Seed derive(String purpose) {
        return derive(purpose.hashCode());
    }

    public Seed derive(long index) {
        return new Seed(mix(mix(value) + index));
    }

    public UniformRandomProvider random() {
        return RandomSource.XO_RO_SHI_RO_128_PP.create(value);
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
