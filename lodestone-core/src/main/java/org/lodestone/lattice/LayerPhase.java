package org.lodestone.lattice;

import java.io.Serializable;
import java.util.List;
import org.lodestone.ising.fit.Averages;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/**
 * Where the fitted model of one layer lies on the phase diagram.
 *
 * @param couplings the mean J1 to J4; one that the patch is too small for is 0
 * @param zandvliet T/Tc of J1 and J2 alone, by Zandvliet's line
 * @param point the transition of the mean J1 to J4, whose interval is that of the simulation alone
 * @param ratio the same T/Tc, with an interval that also holds the sampling error of the couplings
 */
public record LayerPhase(int layer, List<Estimate> couplings, Estimate zandvliet, CriticalPoint point, Estimate ratio)
        implements Serializable {
    private static final List<Integer> DISTANCES2 = List.of(1, 2, 4, 5);
    private static final List<Integer> NEIGHBOURS = List.of(4, 4, 4, 8);

    /** The side and the sweeps are those of {@link CriticalPoint#find}. */
    public static LayerPhase of(Averages averages, int layer, int side, int sweeps, Workers workers, Seed seed) {

        List<Estimate> j = DISTANCES2.stream()
                .map(distance2 -> averages.coupling(layer, layer, distance2)
                        .map(Averages.Coupling::mean)
                        .orElse(new Estimate(0, 0, 0, "")))
                .toList();
        Couplings model = new Couplings(
                j.get(0).value(), j.get(1).value(), j.get(2).value(), j.get(3).value(), 0);
        CriticalPoint point = CriticalPoint.find(model, side, sweeps, workers, seed.derive(layer));
        Estimate zandvliet =
                Estimate.of(Zandvliet.temperatureRatio(model.j1(), model.j2())).orWithheld("J2 cancels J1");
        return new LayerPhase(layer, j, zandvliet, point, widened(point.ratio(), j));
    }

    /**
     * Near an Ising critical point a coupling at distance r acts on the temperature in proportion to r^¾, so T/Tc varies
     * inversely with the sum of the couplings so weighted.
     */
    private static Estimate widened(Estimate ratio, List<Estimate> j) {
        double strength = 0;
        double squares = 0;
        for (int k = 0; k < j.size(); k++) {
            double weight = NEIGHBOURS.get(k) * Math.pow(DISTANCES2.get(k), 3.0 / 8);
            strength += weight * j.get(k).value();
            squares += Math.pow(weight * (j.get(k).high() - j.get(k).value()), 2);
        }
        double half = Math.hypot(ratio.high() - ratio.value(), ratio.value() * Math.sqrt(squares) / strength);
        return new Estimate(ratio.value(), ratio.value() - half, ratio.value() + half, ratio.note());
    }
}
