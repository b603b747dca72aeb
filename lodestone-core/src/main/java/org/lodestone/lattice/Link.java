package org.lodestone.lattice;

/** A coupling that repeats over a lattice: it adds −weight · σ(x, y) · σ(x + dx, y + dy) to the energy at every site. */
record Link(int dx, int dy, double weight) {}
