package org.lodestone.ising.fit;

import org.lodestone.ising.Site;

/** What the couplings that are averaged together have in common: their layers, in rising order, and their length. */
record Link(int layerA, int layerB, int distance2) {
    static Link between(Site a, Site b) {
        return new Link(Math.min(a.layer(), b.layer()), Math.max(a.layer(), b.layer()), a.distance2(b));
    }
}
