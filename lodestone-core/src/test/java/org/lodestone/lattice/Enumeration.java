package org.lodestone.lattice;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The truth on a small lattice: every state, weighed straight from the definition of the model. */
final class Enumeration {
    private Enumeration() {}

    /** What the spin at (x, y) feels. */
    static double field(Lattice lattice, float[] spins, int x, int y) {
        Couplings c = lattice.couplings();
        double[] byDistance2 = {0, c.j1(), c.j2(), 0, c.j3(), c.j4(), 0, 0, 0};
        double field = c.field();
        for (int dy = -2; dy <= 2; dy++) {
            for (int dx = -2; dx <= 2; dx++) {
                field += byDistance2[dx * dx + dy * dy]
                        * spins[
                                Math.floorMod(y + dy, lattice.height()) * lattice.width()
                                        + Math.floorMod(x + dx, lattice.width())];
            }
        }
        return field;
    }

    static double energy(Lattice lattice, float[] spins) {
        double energy = 0;
        for (int i = 0; i < spins.length; i++) {
            energy -= spins[i]
                    * (field(lattice, spins, i % lattice.width(), i / lattice.width())
                            + lattice.couplings().field())
                    / 2;
        }
        return energy / spins.length;
    }

    static Map<Observable, Double> of(Lattice lattice) {
        int n = lattice.spins();
        float[] spins = new float[n];
        double[] sums = new double[8];
        for (int state = 0; state < 1 << n; state++) {
            double staggered = 0;
            for (int i = 0; i < n; i++) {
                spins[i] = 2 * (state >> i & 1) - 1;
                staggered += (i % lattice.width() + i / lattice.width()) % 2 == 0 ? spins[i] : -spins[i];
            }
            double e = energy(lattice, spins);
            double m = 2.0 * Integer.bitCount(state) / n - 1;
            double weight = Math.exp(-n * e);
            double[] terms = {1, e, e * e, m, Math.abs(m), m * m, m * m * m * m, Math.abs(staggered) / n};
            Arrays.setAll(sums, k -> sums[k] + weight * terms[k]);
        }
        double[] mean = DoubleStream.of(sums).map(sum -> sum / sums[0]).toArray();
        return Map.of(
                Observable.ENERGY, mean[1],
                Observable.HEAT, n * (mean[2] - mean[1] * mean[1]),
                Observable.MAGNETIZATION, mean[3],
                Observable.ABS_MAGNETIZATION, mean[4],
                Observable.SUSCEPTIBILITY, n * (mean[5] - mean[4] * mean[4]),
                Observable.BINDER, 1 - mean[6] / (3 * mean[5] * mean[5]),
                Observable.ABS_STAGGERED_MAGNETIZATION, mean[7]);
    }
}
