package org.lodestone.generative;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lodestone.ising.IsingModel;

/**
 * Tied couplings on a stack of layers: each layer has a field, and a coupling for each link of a stencil. As fitted,
 * they are mutual and define one distribution. In a cascade each layer feels only itself and those above, and the
 * distribution is the product of these conditionals.
 */
public final class Magnet implements Serializable {
    private final Stencil stencil;
    private final double[] couplings;
    private final double[] fields;

    /** Takes over a row of couplings and a field for each layer. */
    public Magnet(Stencil stencil, double[] couplings, double[] fields) {
        if (fields.length != stencil.stack().size() || couplings.length != fields.length * stencil.size()) {
            throw new IllegalArgumentException(couplings.length + " couplings and " + fields.length
                    + " fields do not suit " + stencil.stack().size() + " layers of " + stencil.size() + " links");
        }
        this.stencil = stencil;
        this.couplings = couplings;
        this.fields = fields;
    }

    /** A tied fit, on its own stencil or one that was widened from it. */
    public static Magnet of(IsingModel fit, Stencil stencil) {
        int links = stencil.size();
        double[] fields = new double[fit.layout().targets()];
        double[] couplings = new double[fields.length * links];
        int fitted = fit.layout().spins();
        Arrays.setAll(fields, fit::field);
        Arrays.setAll(couplings, i -> i % links < fitted ? fit.coupling(i / links, i % links) : 0);
        return new Magnet(stencil, couplings, fields);
    }

    public Stencil stencil() {
        return stencil;
    }

    public Stack stack() {
        return stencil.stack();
    }

    public double coupling(int layer, int link) {
        return couplings[layer * stencil.size() + link];
    }

    public double field(int layer) {
        return fields[layer];
    }

    /** Whether every field is 0, so that an image and its negative are equally likely. */
    public boolean isSymmetric() {
        return Arrays.stream(fields).allMatch(field -> field == 0);
    }

    /** Whether no layer feels one below it. */
    public boolean isCascade() {
        return IntStream.range(0, couplings.length)
                .allMatch(i -> couplings[i] == 0
                        || stencil.links().get(i % stencil.size()).layer() <= i / stencil.size());
    }

    /** The same, but for one layer's couplings and field. */
    public Magnet with(int layer, double[] row, double field) {
        Magnet changed = new Magnet(stencil, couplings.clone(), fields.clone());
        System.arraycopy(row, 0, changed.couplings, layer * stencil.size(), stencil.size());
        changed.fields[layer] = field;
        return changed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Magnet that
                && stencil.equals(that.stencil)
                && Arrays.equals(couplings, that.couplings)
                && Arrays.equals(fields, that.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(stencil, Arrays.hashCode(couplings), Arrays.hashCode(fields));
    }
}
