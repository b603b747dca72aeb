package org.lodestone.generative.dense;

import java.util.Arrays;
import org.lodestone.generative.Machine;
import org.lodestone.study.Workers;

/**
 * Sums over every state of the visible spins. With the spins split into two halves, a state's −E is a term for each
 * half and their interaction, and a hidden unit's 2 cosh θ is made of factors from each half, so that a state costs one
 * exponential whatever the model.
 */
final class Enumeration {
    /** One half's share of everything, in each of its states. */
    private static final class Half {
        final double[][] spins;
        final double[] logWeights;

        /** By hidden unit, then by state: its share of θ. */
        final double[][] inputs;

        Half(Machine machine, int from, int to) {
            int base = machine.alphabet().base();
            int states = Math.powExact(base, to - from);
            spins = new double[to - from][states];
            logWeights = new double[states];
            inputs = new double[machine.hidden().size()][states];
            for (int i = from, place = 1; i < to; i++, place *= base) {
                double[] spin = spins[i - from];
                for (int state = 0; state < states; state++) {
                    spin[state] = machine.alphabet().spin(state / place % base);
                }
                double[] field = new double[states];
                Arrays.fill(field, machine.lateral().field(i));
                for (int j = from; j <= i; j++) {
                    add(field, machine.lateral().coupling(i, j) / (i == j ? 2 : 1), spins[j - from]);
                }
                Arrays.setAll(logWeights, state -> logWeights[state] + spin[state] * field[state]);
                for (int a = 0; a < inputs.length; a++) {
                    add(inputs[a], machine.hidden().get(a).filter().get(i), spin);
                }
            }
        }
    }

    private final Machine machine;
    private final Half low;
    private final Half high;

    /** By hidden unit, then by state of the low half: exp(−2θ) of its share. */
    private final double[][] factors;

    private Enumeration(Machine machine) {
        this.machine = machine;
        int split = Math.ceilDiv(machine.spins(), 2);
        low = new Half(machine, 0, split);
        high = new Half(machine, split, machine.spins());
        factors = Arrays.stream(low.inputs)
                .map(inputs -> Arrays.stream(inputs).map(x -> Math.exp(-2 * x)).toArray())
                .toArray(double[][]::new);
    }

    static double logPartition(Machine machine, Workers workers) {
        Enumeration enumeration = new Enumeration(machine);
        double[] parts = new double[enumeration.high.logWeights.length];
        workers.forEach(parts.length, state -> parts[state] = enumeration.sumOverLow(state));
        return logSum(parts);
    }

    private double sumOverLow(int state) {
        double[] logs = low.logWeights.clone();
        for (int i = 0; i < low.spins.length; i++) {
            double field = 0;
            for (int j = 0; j < high.spins.length; j++) {
                field += machine.lateral().coupling(i, low.spins.length + j) * high.spins[j][state];
            }
            add(logs, field, low.spins[i]);
        }
        if (factors.length > 0) {
            addHidden(logs, state);
        }
        return high.logWeights[state] + logSum(logs);
    }

    /** Adds ln 2 cosh θ = |θ| + ln(1 + exp(−2|θ|)) for every unit, with one logarithm for them all. */
    private void addHidden(double[] logs, int state) {
        double[] product = new double[logs.length];
        Arrays.fill(product, 1);
        for (int a = 0; a < factors.length; a++) {
            double rest = high.inputs[a][state] + machine.hidden().get(a).field();
            addUnit(logs, product, low.inputs[a], factors[a], rest, Math.exp(-2 * rest));
        }
        for (int k = 0; k < logs.length; k++) {
            logs[k] += Math.log(product[k]);
        }
    }

    private static void addUnit(
            double[] logs, double[] product, double[] inputs, double[] factors, double rest, double restFactor) {
        for (int k = 0; k < logs.length; k++) {
            double factor = factors[k] * restFactor;
            logs[k] += Math.abs(inputs[k] + rest);
            product[k] *= 1 + Math.min(factor, 1 / factor);
        }
    }

    private static void add(double[] sums, double scale, double[] values) {
        for (int k = 0; k < sums.length; k++) {
            sums[k] += scale * values[k];
        }
    }

    private static double logSum(double[] logs) {
        double most = Double.NEGATIVE_INFINITY;
        for (double log : logs) {
            most = Math.max(most, log);
        }
        double sum = 0;
        for (double log : logs) {
            sum += Math.exp(log - most);
        }
        return most + Math.log(sum);
    }
}
