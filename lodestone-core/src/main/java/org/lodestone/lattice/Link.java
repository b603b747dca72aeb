package org.lodestone.lattice;

import java.io.Serializable;

/**
 * A coupling that repeats over a lattice. It adds −weight · σ_from(x, y) · σ_to(x + dx, y + dy) to the energy at every
 * site, so each pair of spins is listed once, in either direction. Layers count from 0.
 */
public record Link(int from, int to, int dx, int dy, double weight) implements Serializable {
    /** The same pairs, seen from the other end. */
    Link reversed() {
        return new Link(to, from, -dx, -dy, weight);
    }

    /** The same pairs on a torus, by the shortest way round. */
    Link wrapped(int width, int height) {
        return new Link(from, to, shortest(dx, width), shortest(dy, height), weight);
    }

    private static int shortest(int step, int side) {
        return Math.floorMod(step + side / 2, side) - side / 2;
    }

    /** Whether both ends lie in one row of one layer. */
    boolean isAlongRow() {
        return from == to && dy == 0;
    }
}
