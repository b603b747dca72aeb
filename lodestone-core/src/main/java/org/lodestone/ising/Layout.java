package org.lodestone.ising;

import java.io.Serializable;
import java.util.List;

/**
 * What the spins of a sample are. A model predicts each of the first {@link #targets()} from all the others: every
 * spin of a fully connected model, but only the centre of a lattice's neighbourhood.
 */
public sealed interface Layout extends Serializable permits Layout.Named, Window {
    /** The most spins in a sample. A fit's memory grows as their square, and its set-up as their cube. */
    int MAX_SPINS = 4096;

    int spins();

    default int targets() {
        return spins();
    }

    /** What messages call all the spins, such as "layers 3:9". */
    default String label() {
        return spins() + (spins() == 1 ? " spin" : " spins");
    }

    /** What messages call a spin. */
    String name(int spin);

    /** Spins with no geometry, such as neurons or voters. */
    record Named(List<String> names) implements Layout {
        public Named {
            names = List.copyOf(names);
        }

        @Override
        public int spins() {
            return names.size();
        }

        @Override
        public String name(int spin) {
            return names.get(spin);
        }
    }
}
