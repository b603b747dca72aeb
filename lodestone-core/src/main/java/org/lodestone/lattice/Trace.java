package org.lodestone.lattice;

import java.io.Serializable;
import java.util.function.IntConsumer;

/**
 * What a chain measured after each sweep, per spin. Do not change the arrays.
 *
 * @param staggered the magnetisation with the signs of a chequerboard; empty unless J1 is negative
 */
@SuppressWarnings("ArrayRecordComponent")
public record Trace(double[] energy, double[] magnetization, double[] staggered) implements Serializable {
    /** Takes so many sweeps. The listener hears of each, by its number from 0, while the sampler is still in that state. */
    static Trace record(Lattice lattice, Sampler sampler, int sweeps, IntConsumer listener) {
        Trace trace = new Trace(
                new double[sweeps],
                new double[sweeps],
                new double[lattice.couplings().j1() < 0 ? sweeps : 0]);
        Neighbours neighbours = new Neighbours(lattice);
        for (int sweep = 0; sweep < sweeps; sweep++) {
            sampler.sweep();
            neighbours.load(sampler.spins().words());
            trace.energy[sweep] = neighbours.energy();
            trace.magnetization[sweep] = neighbours.magnetization();
            if (trace.staggered.length > 0) {
                trace.staggered[sweep] = neighbours.staggered();
            }
            listener.accept(sweep);
        }
        return trace;
    }

    public int length() {
        return energy.length;
    }
}
