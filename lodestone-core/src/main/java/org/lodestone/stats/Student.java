package org.lodestone.stats;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/** Quantiles of Student's t, remembered because a run asks for the same few thousands of times. */
final class Student {
    private static final Map<Integer, Double> UPPER = new ConcurrentHashMap<>();

    private Student() {}

    /** The 97.5 % point. */
    static double upper(int degreesOfFreedom) {
        return UPPER.computeIfAbsent(degreesOfFreedom, n -> TDistribution.of(n).inverseCumulativeProbability(0.975));
    }
}
