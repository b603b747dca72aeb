package org.lodestone;

import jdk.incubator.vector.VectorShape;

/** The vector width of every kernel. */
public final class Simd {
    /** The processor's preferred shape, unless the property {@code lodestone.vectorBits} names another, as tests do. */
    public static final VectorShape SHAPE = VectorShape.forBitSize(Integer.getInteger(
            "lodestone.vectorBits", VectorShape.preferredShape().vectorBitSize()));

    private Simd() {}
}
