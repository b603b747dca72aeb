package org.lodestone.ising;

/** Where a spin sits in the stack of layers: its layer, from 1 at the top bit, and its column and row in a window. */
public record Site(int layer, int x, int y) {
    /** The squared distance in the plane, whatever the layers: Saremi's D⊥². */
    public int distance2(Site other) {
        return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }
}
