package org.lodestone.generative;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Spins;

/** A small machine's distribution, straight from the definition of its energy. */
final class Truth {
    final Machine machine;
    final double[] probabilities;
    final double logPartition;

    Truth(Machine machine) {
        this.machine = machine;
        double[] weights = new double[Math.powExact(machine.alphabet().base(), machine.spins())];
        Arrays.setAll(weights, state -> weight(machine, spins(state)));
        double partition = Arrays.stream(weights).sum();
        probabilities = Arrays.stream(weights).map(weight -> weight / partition).toArray();
        logPartition = Math.log(partition);
    }

    static Layout named(int spins) {
        return new Layout.Named(
                IntStream.range(0, spins).mapToObj(Integer::toString).toList());
    }

    /** Every parameter uniform within ± the scale. */
    static Machine random(int spins, int base, int hidden, double scale, long seed) {
        Random random = new Random(seed);
        double[] couplings = new double[spins * spins];
        for (int i = 0; i < spins; i++) {
            for (int j = base == 2 ? i + 1 : i; j < spins; j++) {
                couplings[i * spins + j] = random.nextDouble(-scale, scale);
                couplings[j * spins + i] = couplings[i * spins + j];
            }
        }
        return new Machine(
                new IsingModel(
                        named(spins),
                        couplings,
                        random.doubles(spins, -scale, scale).toArray()),
                new Alphabet(base),
                Stream.generate(() -> new Machine.Unit(
                                random.doubles(spins, -scale, scale).boxed().toList(),
                                random.nextDouble(-scale, scale)))
                        .limit(hidden)
                        .toList());
    }

    /** With no fields. */
    static Machine coupled(int spins, DoubleBinaryOperator coupling) {
        double[] couplings = new double[spins * spins];
        Arrays.setAll(
                couplings,
                k -> k / spins == k % spins
                        ? 0
                        : coupling.applyAsDouble(Math.min(k / spins, k % spins), Math.max(k / spins, k % spins)));
        return Machine.of(new IsingModel(named(spins), couplings, new double[spins]));
    }

    /** exp(−E), summed over the states of the hidden units one by one. */
    static double weight(Machine machine, double[] spins) {
        double lateral = 0;
        for (int i = 0; i < spins.length; i++) {
            lateral += machine.lateral().field(i) * spins[i];
            for (int j = 0; j < spins.length; j++) {
                lateral += machine.lateral().coupling(i, j) * spins[i] * spins[j] / 2;
            }
        }
        double sum = 0;
        for (int state = 0; state < 1 << machine.hidden().size(); state++) {
            double log = lateral;
            for (int a = 0; a < machine.hidden().size(); a++) {
                int unit = 2 * (state >> a & 1) - 1;
                log += unit * machine.hidden().get(a).field();
                for (int i = 0; i < spins.length; i++) {
                    log += unit * machine.hidden().get(a).filter().get(i) * spins[i];
                }
            }
            sum += Math.exp(log);
        }
        return sum;
    }

    static double spin(int digit, int base) {
        return (digit - (base - 1) / 2.0) / ((base - 1) / 2.0);
    }

    static double[] spins(Digits samples, int sample) {
        return IntStream.range(0, samples.layout().spins())
                .mapToDouble(
                        i -> spin(samples.digit(sample, i), samples.alphabet().base()))
                .toArray();
    }

    double[] spins(int state) {
        int base = machine.alphabet().base();
        return IntStream.range(0, machine.spins())
                .mapToDouble(i -> spin(state / Math.powExact(base, i) % base, base))
                .toArray();
    }

    double mean(ToDoubleFunction<double[]> quantity) {
        return IntStream.range(0, probabilities.length)
                .mapToDouble(state -> probabilities[state] * quantity.applyAsDouble(spins(state)))
                .sum();
    }

    /** In bits. */
    double entropy() {
        return -Arrays.stream(probabilities).map(p -> p * Math.log(p)).sum() / Math.log(2);
    }

    /** The total variation distance to the frequencies of some samples. */
    double distance(Digits samples) {
        double[] gaps = probabilities.clone();
        for (int sample = 0; sample < samples.size(); sample++) {
            int state = 0;
            for (int i = machine.spins() - 1; i >= 0; i--) {
                state = state * machine.alphabet().base() + samples.digit(sample, i);
            }
            gaps[state] -= 1.0 / samples.size();
        }
        return Arrays.stream(gaps).map(Math::abs).sum() / 2;
    }

    /** Independent samples, by inverting the cumulative distribution. */
    Digits draw(int count, long seed) {
        double[] cumulative = probabilities.clone();
        Arrays.parallelPrefix(cumulative, Double::sum);
        int[] states = new Random(seed)
                .doubles(count, 0, cumulative[cumulative.length - 1])
                .mapToInt(u -> -Arrays.binarySearch(cumulative, u) - 1)
                .toArray();
        int base = machine.alphabet().base();
        return digits(machine.layout(), base, count, (sample, i) -> states[sample] / Math.powExact(base, i) % base);
    }

    /** In 16 groups. */
    static Digits digits(Layout layout, int base, int count, IntBinaryOperator digit) {
        Alphabet alphabet = new Alphabet(base);
        Spins.Builder bits = Spins.builder(layout.spins() * alphabet.bits(), count);
        for (int sample = 0; sample < count; sample++) {
            for (int i = 0; i < layout.spins(); i++) {
                bits.bits(sample, i * alphabet.bits(), digit.applyAsInt(sample, i), alphabet.bits());
            }
        }
        return new Digits(
                layout,
                alphabet,
                bits.build(count),
                IntStream.rangeClosed(0, 16).mapToObj(g -> g * count / 16).toList(),
                true);
    }

    /** The largest difference between two machines' J and h. */
    static double apart(Machine a, Machine b) {
        double most = 0;
        for (int i = 0; i < a.layout().targets(); i++) {
            most = Math.max(most, Math.abs(a.lateral().field(i) - b.lateral().field(i)));
            for (int j = 0; j < a.spins(); j++) {
                most = Math.max(
                        most, Math.abs(a.lateral().coupling(i, j) - b.lateral().coupling(i, j)));
            }
        }
        return most;
    }
}
