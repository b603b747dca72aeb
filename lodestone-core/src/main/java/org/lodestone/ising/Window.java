package org.lodestone.ising;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A square part of some binary layers of an image, whose pixels are the spins of a sample. */
public sealed interface Window extends Layout {
    /** The depth of the images, which gives the layers their meaning. */
    int depth();

    /** In rising order. */
    List<Integer> layers();

    int side();

    /** The site of each spin, counted from the top left of the square. */
    List<Site> sites();

    @Override
    default String label() {
        List<Integer> layers = layers();
        if (layers.size() == 1) {
            return "layer " + layers.getFirst();
        }
        return layers.getLast() - layers.getFirst() == layers.size() - 1
                ? "layers " + layers.getFirst() + ":" + layers.getLast()
                : layers.stream().map(String::valueOf).collect(Collectors.joining(",", "layers ", ""));
    }

    /** Every pixel of a square, by layer, then row, then column: the spins of a fully connected model. */
    record Patch(int depth, List<Integer> layers, int side) implements Window {
        public Patch {
            layers = checked(depth, layers, side);
        }

        @Override
        public int spins() {
            return layers.size() * side * side;
        }

        @Override
        public List<Site> sites() {
            List<Site> sites = new ArrayList<>();
            for (int spin = 0; spin < spins(); spin++) {
                sites.add(site(spin));
            }
            return sites;
        }

        @Override
        public String name(int spin) {
            Site site = site(spin);
            return "layer " + site.layer() + " row " + site.y() + " column " + site.x();
        }

        /** Whether a site is on the border, where it lacks some of its neighbours. */
        public boolean isOnEdge(Site site) {
            return Math.min(site.x(), site.y()) == 0 || Math.max(site.x(), site.y()) == side - 1;
        }

        private Site site(int spin) {
            return new Site(layers.get(spin / (side * side)), spin % side, spin / side % side);
        }
    }

    /**
     * A pixel and all within a radius of it: what one site of a lattice with tied couplings feels. The centres of the
     * layers come first, then the rest by layer, row and column.
     */
    record Neighbourhood(int depth, List<Integer> layers, double radius) implements Window {
        public Neighbourhood {
            layers = checked(depth, layers, radius);
        }

        /** The longest displacement along a row or a column. */
        public int reach() {
            return (int) radius;
        }

        @Override
        public int side() {
            return 2 * reach() + 1;
        }

        @Override
        public int spins() {
            return sites().size();
        }

        @Override
        public int targets() {
            return layers.size();
        }

        @Override
        public List<Site> sites() {
            List<Site> sites = new ArrayList<>();
            layers.forEach(layer -> sites.add(new Site(layer, reach(), reach())));
            for (Site site : new Patch(depth, layers, side()).sites()) {
                int distance2 = site.distance2(sites.getFirst());
                if (distance2 > 0 && Math.sqrt(distance2) <= radius) {
                    sites.add(site);
                }
            }
            return sites;
        }

        @Override
        public String name(int spin) {
            Site site = sites().get(spin);
            return "layer " + site.layer()
                    + (spin < targets() ? "" : " at (" + (site.x() - reach()) + ", " + (site.y() - reach()) + ")");
        }
    }

    private static List<Integer> checked(int depth, List<Integer> layers, double size) {
        if (layers.isEmpty()
                || !layers.equals(layers.stream().distinct().sorted().toList())
                || layers.getFirst() < 1
                || layers.getLast() > depth) {
            throw new IllegalArgumentException("layers are " + layers + ", but must rise from 1 to at most " + depth);
        }
        if (!(size >= 1 && size <= Math.sqrt(MAX_SPINS))) {
            throw new IllegalArgumentException("a window's size is " + size + ", but must be from 1 to 64");
        }
        return List.copyOf(layers);
    }
}
