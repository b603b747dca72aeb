package org.lodestone.patches.thermo;

import java.util.List;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Workers;

/**
 * How a small shape's distribution changes under majority blocking (Stephens, Fig. 1c). In a scale-invariant ensemble
 * it does not.
 *
 * @param counts P₀, P₁ and P₂, as far as the blocked images are large enough for the shape
 */
public record Scaling(List<PatternCounts> counts, List<Step> steps) {
    /**
     * One blocking.
     *
     * @param divergence the Jensen–Shannon divergence in bits from the distribution before it
     * @param sampling that of the blocked distribution, which has a ninth of the patches
     */
    public record Step(int blocking, Estimate divergence, Sampling sampling) {}

    public static Scaling of(List<PatternCounts> blockings, Workers workers) {
        List<PatternCounts> counts =
                blockings.stream().takeWhile(blocked -> blocked.samples() > 0).toList();
        return new Scaling(
                counts,
                workers.map(
                        counts.size() - 1,
                        n -> new Step(
                                n + 1,
                                Divergence.between(counts.get(n), counts.get(n + 1)),
                                Sampling.of(counts.get(n + 1)))));
    }

    public Shape shape() {
        return counts.getFirst().shape();
    }
}
