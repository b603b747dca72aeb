package org.lodestone.ising.fit;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Site;
import org.lodestone.ising.Window;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Moments;

/**
 * A model of some layers, averaged as in Saremi's Table 1 and Fig. 4.
 *
 * @param couplings by pair of layers, then by rising distance
 * @param frustration the share of the triangles of vertical links, three layers at one pixel, whose couplings have a
 *     negative product; NaN for fewer than three layers
 */
public record Averages(List<Coupling> couplings, List<Field> fields, double frustration) implements Serializable {
    /** The squared distances of Saremi's J0 to J4. */
    public static final List<Integer> DISTANCES2 = List.of(0, 1, 2, 4, 5);

    /**
     * The couplings between two layers at one squared distance in the plane.
     *
     * @param sd their spread, dividing by n
     * @param interior the mean over the pairs with neither spin on the patch's border; NaN if there are none
     * @param edge the mean over the other pairs; NaN if there are none
     * @param leftOut the mean with each group of images left out, for the jackknife of what is made of several means;
     *     empty if the mean has no interval
     */
    public record Coupling(
            int layerA,
            int layerB,
            int distance2,
            long pairs,
            Estimate mean,
            double sd,
            double interior,
            double edge,
            List<Double> leftOut)
            implements Serializable {}

    /** The fields of one layer. */
    public record Field(int layer, Estimate mean, double sd) implements Serializable {}

    /** The pairs of one kind, and the place of the first. */
    private record Tally(int target, int spin, Moments all, Moments interior, Moments edge) {}

    /** The layers may come in either order. */
    public Optional<Coupling> coupling(int layer, int otherLayer, int distance2) {
        return couplings.stream()
                .filter(c -> c.distance2() == distance2
                        && c.layerA() == Math.min(layer, otherLayer)
                        && c.layerB() == Math.max(layer, otherLayer))
                .findAny();
    }

    static Averages of(IsingModel model, Errors errors) {
        return model.layout() instanceof Window window
                ? new Averages(
                        couplings(model, window, errors), fields(model, window, errors), frustration(model, window))
                : new Averages(List.of(), List.of(), Double.NaN);
    }

    private static List<Coupling> couplings(IsingModel model, Window window, Errors errors) {
        List<Site> sites = window.sites();
        Map<Link, Tally> tallies = new HashMap<>();
        for (int target = 0; target < window.targets(); target++) {
            for (int spin = target + 1; spin < sites.size(); spin++) {
                Site a = sites.get(target);
                Site b = sites.get(spin);
                Link link = Link.between(a, b);
                Tally tally = tallies.get(link);
                if (tally == null) {
                    tally = new Tally(target, spin, new Moments(), new Moments(), new Moments());
                    tallies.put(link, tally);
                }
                boolean onEdge = window instanceof Window.Patch patch && (patch.isOnEdge(a) || patch.isOnEdge(b));
                tally.all().add(model.coupling(target, spin));
                (onEdge ? tally.edge() : tally.interior()).add(model.coupling(target, spin));
            }
        }
        List<Coupling> couplings = new ArrayList<>();
        tallies.forEach((link, tally) -> couplings.add(new Coupling(
                link.layerA(),
                link.layerB(),
                link.distance2(),
                // A lattice's link is seen from both of its ends, unless it is vertical.
                tally.all().count() / (window instanceof Window.Neighbourhood && link.distance2() > 0 ? 2 : 1),
                errors.ofCoupling(tally.all().mean(), tally.target(), tally.spin()),
                spread(tally.all()),
                tally.interior().mean(),
                tally.edge().mean(),
                errors.leftOut(tally.all().mean(), tally.target(), tally.spin()))));
        couplings.sort(Comparator.comparingInt(Coupling::layerA)
                .thenComparingInt(Coupling::layerB)
                .thenComparingInt(Coupling::distance2));
        return List.copyOf(couplings);
    }

    private static List<Field> fields(IsingModel model, Window window, Errors errors) {
        int each = window.targets() / window.layers().size();
        return IntStream.range(0, window.layers().size())
                .mapToObj(plane -> {
                    Moments moments = new Moments();
                    IntStream.range(0, each).forEach(pixel -> moments.add(model.field(plane * each + pixel)));
                    return new Field(
                            window.layers().get(plane), errors.ofField(moments.mean(), plane * each), spread(moments));
                })
                .toList();
    }

    private static double frustration(IsingModel model, Window window) {
        int targets = window.targets();
        int each = targets / window.layers().size();
        Moments frustrated = new Moments();
        for (int a = 0; a < targets; a++) {
            for (int b = a + each; b < targets; b += each) {
                for (int c = b + each; c < targets; c += each) {
                    frustrated.add(model.coupling(a, b) * model.coupling(b, c) * model.coupling(a, c) < 0 ? 1 : 0);
                }
            }
        }
        return frustrated.mean();
    }

    private static double spread(Moments moments) {
        return moments.count() < 2 ? 0 : moments.sd() * Math.sqrt(1 - 1.0 / moments.count());
    }
}
