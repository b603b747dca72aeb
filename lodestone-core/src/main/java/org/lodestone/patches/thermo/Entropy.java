package org.lodestone.patches.thermo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.Frequencies;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Workers;

/**
 * The entropy of a shape's patterns, in bits a patch.
 *
 * @param plugIn that of the observed frequencies, which is too low on average
 * @param nsb Nemenman, Shafee and Bialek's estimate, which allows for patterns not yet seen
 * @param curve both against the size of the sample, ending with the whole ensemble
 */
public record Entropy(Estimate plugIn, Estimate nsb, List<Subsample> curve) {
    /** Means over the disjoint parts that the ensemble was cut into, the entropies weighted by the parts' sizes. */
    public record Subsample(int parts, double samples, double plugIn, double nsb) {}

    private record Value(double samples, double plugIn, double nsb) {
        static Value of(Frequencies frequencies, int pixels) {
            Levels levels = Levels.of(frequencies);
            Levels few = levels.condensed();
            double plugIn = levels.entropy();
            double correction = Nsb.entropy(few, Math.scalb(1.0, pixels)) - few.entropy();
            return new Value(levels.samples(), plugIn, Math.clamp(plugIn + correction, 0, pixels));
        }
    }

    /** The plug-in value of one sample. */
    public static double plugIn(Frequencies frequencies) {
        return Levels.of(frequencies).entropy();
    }

    /** Nemenman, Shafee and Bialek's estimate alone, for patterns that have so many possible states. */
    public static double nsb(Frequencies frequencies, double states) {
        return Nsb.entropy(Levels.of(frequencies), states);
    }

    static Entropy of(Census census, Workers workers) {
        int pixels = census.shape().pixels();
        Value whole = Value.of(census.whole(), pixels);
        List<Value> leftOut = values(census.leftOut(), pixels, workers);
        List<Subsample> curve = new ArrayList<>();
        for (List<Frequencies> parts : census.subsamples()) {
            List<Value> values = values(parts, pixels, workers);
            curve.add(new Subsample(
                    parts.size(),
                    whole.samples / parts.size(),
                    weighted(values, Value::plugIn) / whole.samples,
                    weighted(values, Value::nsb) / whole.samples));
        }
        curve.add(new Subsample(1, whole.samples, whole.plugIn, whole.nsb));
        Estimate nsb = census.whole().distinct() == census.whole().samples()
                ? Estimate.withheld("no pattern was seen twice")
                : estimate(whole, leftOut, Value::nsb).within(0, pixels);
        return new Entropy(estimate(whole, leftOut, Value::plugIn).within(0, pixels), nsb, List.copyOf(curve));
    }

    private static List<Value> values(List<Frequencies> parts, int pixels, Workers workers) {
        return workers.map(parts.size(), part -> Value.of(parts.get(part), pixels));
    }

    private static double weighted(List<Value> values, ToDoubleFunction<Value> entropy) {
        return values.stream()
                .mapToDouble(value -> value.samples * entropy.applyAsDouble(value))
                .sum();
    }

    private static Estimate estimate(Value whole, List<Value> leftOut, ToDoubleFunction<Value> entropy) {
        return Jackknife.allowingForBias(
                entropy.applyAsDouble(whole),
                leftOut.stream().mapToDouble(entropy).toArray(),
                leftOut.stream()
                        .mapToDouble(part -> part.samples / whole.samples)
                        .toArray());
    }
}
