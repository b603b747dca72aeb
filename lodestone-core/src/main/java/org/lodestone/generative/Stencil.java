package org.lodestone.generative;

import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lodestone.ising.Window;

/**
 * The spins that a site of a lattice can be coupled to. The first are the centres of the layers, in order.
 *
 * <p>A fit reaches a few pixels. An image's spectrum is set by correlations much further out, so a stencil can be
 * {@link #widened} by a sparse star of far links, whose couplings are found by matching moments.
 *
 * @param near how many of the links are the fit's; the far ones follow them
 */
public record Stencil(Stack stack, List<Link> links, int near) implements Serializable {
    /** A spin at a displacement, in the layer that has this index in the stack. */
    public record Link(int layer, int dx, int dy) implements Serializable {
        public Link opposite() {
            return new Link(layer, -dx, -dy);
        }
    }

    /** Further out, the moments of a photograph's top layers are beyond what lattices of a few hundred pixels can have. */
    public static final int FARTHEST = 16;

    /** About half an octave apart. */
    private static final int[] FAR = {4, 6, 8, 11, FARTHEST};

    public Stencil {
        links = List.copyOf(links);
    }

    /** With the neighbourhood's spins, in their order. */
    public static Stencil of(Window.Neighbourhood window, Alphabet alphabet) {
        return new Stencil(
                Stack.of(window, alphabet),
                window.sites().stream()
                        .map(site -> new Link(
                                window.layers().indexOf(site.layer()),
                                site.x() - window.reach(),
                                site.y() - window.reach()))
                        .toList(),
                window.spins());
    }

    /** These links, and then others along the rows, columns and diagonals, up to a distance. */
    public Stencil widened(int distance) {
        Set<Link> all = new LinkedHashSet<>(links);
        for (int far : IntStream.of(FAR).filter(far -> far <= distance).toArray()) {
            int diagonal = (int) Math.round(far / Math.sqrt(2));
            for (int layer = 0; layer < stack.size(); layer++) {
                for (Link link : List.of(
                        new Link(layer, far, 0),
                        new Link(layer, 0, far),
                        new Link(layer, diagonal, diagonal),
                        new Link(layer, -diagonal, diagonal))) {
                    all.addAll(List.of(link, link.opposite()));
                }
            }
        }
        return new Stencil(stack, List.copyOf(all), near);
    }

    public int size() {
        return links.size();
    }

    /** The longest displacement along a row or a column. */
    public int reach() {
        return links.stream()
                .mapToInt(link -> Math.max(link.dx(), link.dy()))
                .max()
                .orElseThrow();
    }
}
