package org.lodestone.lattice;

import java.io.Serializable;
import java.util.List;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/**
 * How far a model is from its transition. Multiplied by some β, its couplings are critical, and so T/Tc = β. There the
 * Binder cumulant is the same on lattices of every size, so β is where its curves cross. A field would round the
 * transition off, and is left out.
 *
 * @param ratio T/Tc: under 1 if the model is ordered. It is the crossing of the two largest lattices, and its interval
 *     also allows for the drift from the pair before.
 * @param curves one for each lattice, from the smallest; none if the search failed
 * @param crossings of each lattice with the next
 */
public record CriticalPoint(Couplings couplings, Estimate ratio, List<Curve> curves, List<Estimate> crossings)
        implements Serializable {
    /** The smallest of three lattices is a quarter of this, and must be wider than the couplings reach. */
    public static final int LEAST_SIDE = 32;

    /** The cumulant on one lattice at each of some β. */
    public record Curve(int side, List<Double> betas, List<Estimate> binder) implements Serializable {}

    /**
     * From lattices of a quarter, a half and the whole of a side.
     *
     * @param sweeps on each lattice
     */
    public static CriticalPoint find(Couplings couplings, int side, int sweeps, Workers workers, Seed seed) {
        if (side < LEAST_SIDE) {
            throw new IllegalArgumentException("side is " + side + ", but must be at least " + LEAST_SIDE);
        }
        // Turning over one sublattice of the chequerboard changes the signs of J1 and J4, and nothing else.
        double sign = couplings.j1() < 0 ? -1 : 1;
        Couplings ferromagnet =
                new Couplings(sign * couplings.j1(), couplings.j2(), couplings.j3(), sign * couplings.j4(), 0);
        return new BinderSearch(ferromagnet, workers, seed.derive("critical-point"))
                .run(couplings, List.of(side / 4, side / 2, side), sweeps);
    }

    static CriticalPoint withheld(Couplings couplings, String reason) {
        return new CriticalPoint(couplings, Estimate.withheld(reason), List.of(), List.of());
    }

    /** The critical value of one of the couplings, the others keeping their proportions to it. */
    public Estimate critical(double coupling) {
        double a = coupling * ratio.low();
        double b = coupling * ratio.high();
        return new Estimate(coupling * ratio.value(), Math.min(a, b), Math.max(a, b), ratio.note());
    }
}
