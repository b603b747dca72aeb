package org.lodestone.generative;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Window;

/**
 * A Boltzmann machine: visible spins σ with lateral couplings, and binary hidden units s that are coupled to them alone.
 *
 * <pre>−E = ½ Σ J_ij σ_i σ_j + Σ h_i σ_i + Σ_a s_a (Σ_i W_ai σ_i + c_a)</pre>
 *
 * With no hidden units and base 2 it is Saremi's Eq. 2. In higher bases σ² varies, so the diagonal of J counts.
 *
 * @param lateral J and h
 * @param hidden empty unless the spins are binary and fully connected
 */
public record Machine(IsingModel lateral, Alphabet alphabet, List<Unit> hidden) implements Serializable {
    public static final int MAX_HIDDEN = 256;

    /** A hidden unit: its filter W_a, and its field c_a. */
    public record Unit(List<Double> filter, double field) implements Serializable {
        public Unit {
            filter = List.copyOf(filter);
        }

        /** The length of its filter. */
        public double strength() {
            return Math.sqrt(
                    filter.stream().mapToDouble(weight -> weight * weight).sum());
        }
    }

    public Machine {
        hidden = List.copyOf(hidden);
        Layout layout = lateral.layout();
        if (!hidden.isEmpty() && (!alphabet.isBinary() || layout instanceof Window.Neighbourhood)) {
            throw new IllegalArgumentException("hidden units need binary, fully connected spins");
        }
        if (hidden.size() > MAX_HIDDEN
                || hidden.stream().anyMatch(unit -> unit.filter().size() != layout.spins())) {
            throw new IllegalArgumentException(
                    "there may be " + MAX_HIDDEN + " hidden units, each with " + layout.spins() + " weights");
        }
    }

    public static Machine of(IsingModel model) {
        return new Machine(model, Alphabet.BINARY, List.of());
    }

    public Layout layout() {
        return lateral.layout();
    }

    public int spins() {
        return layout().spins();
    }

    /** Whether every field is 0, so that a sample and its negative are equally likely. */
    public boolean isSymmetric() {
        return IntStream.range(0, layout().targets()).allMatch(i -> lateral.field(i) == 0)
                && hidden.stream().allMatch(unit -> unit.field() == 0);
    }

    /** Whether it is Saremi's Eq. 2 and no more. */
    public boolean isIsing() {
        return alphabet.isBinary() && hidden.isEmpty();
    }

    public Machine withLateral(IsingModel other) {
        return new Machine(other, alphabet, hidden);
    }
}
