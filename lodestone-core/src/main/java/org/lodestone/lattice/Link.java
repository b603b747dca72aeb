package org.lodestone.lattice;

/** A coupling that repeats over a lattice: it adds −weight · σ(x, y) · σ(x + dx, y + dy) to the energy at every site. */
record Link(int dx, int dy, double weight) {
    /** The same pairs, seen from the other end. */
    Link reversed() {
        return new Link(-dx, -dy, weight);
    }

    /** The same pairs on a torus, by the shortest way round. */
    Link wrapped(int width, int height) {
        return new Link(shortest(dx, width), shortest(dy, height), weight);
    }

    private static int shortest(int step, int side) {
        return Math.floorMod(step + side / 2, side) - side / 2;
    }
}
