package org.lodestone.ising.fit;

import java.util.Arrays;
import java.util.Random;
import java.util.function.BiPredicate;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Spins;

/** The definitions, written as directly as they can be, to check the fast code against. */
final class Plain {
    private Plain() {}

    static Spins spins(int samples, int spins, BiPredicate<Integer, Integer> isUp) {
        Spins.Builder builder = Spins.builder(spins, samples);
        for (int sample = 0; sample < samples; sample++) {
            for (int spin = 0; spin < spins; spin++) {
                if (isUp.test(sample, spin)) {
                    builder.up(sample, spin);
                }
            }
        }
        return builder.build(samples);
    }

    /** Exact samples of an open chain with no field: each spin agrees with the last at odds of e^2J. */
    static Spins chain(int samples, double[] couplings, long seed) {
        Random random = new Random(seed);
        boolean[] last = {false};
        return spins(samples, couplings.length + 1, (_, spin) -> {
            last[0] ^= random.nextDouble() < (spin == 0 ? 0.5 : 1 / (1 + Math.exp(2 * couplings[spin - 1])));
            return last[0];
        });
    }

    /** Exact samples, by enumeration. */
    static Spins draw(IsingModel model, int samples, long seed) {
        double[] cumulative = new double[1 << model.layout().spins()];
        double total = 0;
        for (int state = 0; state < cumulative.length; state++) {
            total += Math.exp(-energy(model, state));
            cumulative[state] = total;
        }
        long[] states = new Random(seed)
                .doubles(samples, 0, total)
                .mapToLong(u -> -Arrays.binarySearch(cumulative, u) - 1)
                .toArray();
        return Spins.wrap(model.layout().spins(), states);
    }

    static double energy(IsingModel model, long state) {
        double energy = 0;
        for (int i = 0; i < model.layout().spins(); i++) {
            energy -= model.field(i) * sign(state, i);
            for (int j = 0; j < i; j++) {
                energy -= model.coupling(i, j) * sign(state, i) * sign(state, j);
            }
        }
        return energy;
    }

    private static int sign(long state, int spin) {
        return (state >> spin & 1) == 1 ? 1 : -1;
    }

    static double loss(IsingModel model, Spins spins, Method method) {
        double sum = 0;
        for (int sample = 0; sample < spins.samples(); sample++) {
            if (method == Method.EXACT) {
                sum += energy(model, spins.words()[sample]);
                continue;
            }
            for (int i = 0; i < model.layout().targets(); i++) {
                double field = model.field(i);
                for (int j = 0; j < spins.spins(); j++) {
                    field += model.coupling(i, j) * (spins.isUp(sample, j) ? 1 : -1);
                }
                double margin = spins.isUp(sample, i) ? field : -field;
                sum += method == Method.MPF ? Math.exp(-margin) : Math.log1p(Math.exp(-2 * margin));
            }
        }
        double partition = method == Method.EXACT ? 0 : 1;
        for (int state = 0; method == Method.EXACT && state < 1 << spins.spins(); state++) {
            partition += Math.exp(-energy(model, state));
        }
        return sum / spins.samples() + Math.log(partition);
    }
}
