package org.lodestone.generative.lattice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lodestone.generative.Correlations;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stencil;
import org.lodestone.generative.chain.LatticeChain;

/**
 * The free parameters of one layer given the layers above it, and the moment that each of them governs: the couplings,
 * the layer's coupling to itself where σ² varies, and last its field.
 */
final class Features {
    /** Keeps the field of a constant layer finite. */
    private static final double NEARLY = 1 - 1e-9;

    private final Stencil stencil;
    private final int layer;
    private final boolean withField;

    /** For each coupling, the links that share it: opposite ones do within a layer, and far off. */
    private final int[][] shared;

    /** For each coupling, the share of a site's links that belongs to it: half, where their other end is sampled too. */
    private final double[] shares;

    Features(Stencil stencil, int layer, boolean withField) {
        this.stencil = stencil;
        this.layer = layer;
        this.withField = withField;
        List<Stencil.Link> links = stencil.links();
        Map<Stencil.Link, List<Integer>> couplings = new LinkedHashMap<>();
        for (int k = 0; k < links.size(); k++) {
            Stencil.Link link = links.get(k);
            if (link.layer() <= layer
                    && !(k == layer && stencil.stack().alphabet().isBinary())) {
                boolean mutual =
                        (link.layer() == layer || k >= stencil.near()) && couplings.containsKey(link.opposite());
                couplings
                        .computeIfAbsent(mutual ? link.opposite() : link, _ -> new ArrayList<>())
                        .add(k);
            }
        }
        shared = couplings.values().stream()
                .map(list -> list.stream().mapToInt(k -> k).toArray())
                .toArray(int[][]::new);
        shares = couplings.keySet().stream()
                .mapToDouble(link -> link.layer() == layer ? 0.5 : 1)
                .toArray();
    }

    int count() {
        return shared.length + (withField ? 1 : 0);
    }

    boolean isFar(int parameter) {
        return parameter < shared.length && shared[parameter][0] >= stencil.near();
    }

    /** The parameters of independent spins with about this mean. */
    double[] independent(double mean) {
        double[] theta = new double[count()];
        if (withField) {
            theta[shared.length] = Math.log((1 + NEARLY * mean) / (1 - NEARLY * mean)) / 2;
        }
        return theta;
    }

    /** The lattice with this layer's couplings replaced, so that it feels none of the layers below. */
    Magnet with(Magnet magnet, double[] theta) {
        double[] row = new double[stencil.size()];
        for (int k = 0; k < shared.length; k++) {
            for (int link : shared[k]) {
                row[link] = theta[k];
            }
        }
        return magnet.with(layer, row, withField ? theta[shared.length] : 0);
    }

    /** The mean, per pixel, of what each parameter multiplies in −E. */
    double[] moments(Correlations correlations) {
        double[] moments = new double[count()];
        for (int k = 0; k < shared.length; k++) {
            for (int link : shared[k]) {
                moments[k] += shares[k] * correlations.product(layer, link);
            }
        }
        if (withField) {
            moments[shared.length] = correlations.mean(layer);
        }
        return moments;
    }

    /** How much each of those sums changes when one spin takes the value {@code next}. */
    double[] change(LatticeChain chain, int x, int y, float next) {
        float spin = chain.spin(layer, x, y);
        double[] change = new double[count()];
        for (int k = 0; k < shared.length; k++) {
            for (int link : shared[k]) {
                change[k] += (next - spin) * (link == layer ? (next + spin) / 2 : chain.spin(link, x, y));
            }
        }
        if (withField) {
            change[shared.length] = next - spin;
        }
        return change;
    }
}
