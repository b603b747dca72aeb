package org.lodestone;

import jdk.incubator.vector.VectorShape;

/** The vector width of every kernel. */
public final class Simd {
    /** The processor's preferred shape, unless the property {@code lodestone.vectorBits} names another, as tests do. */
    public static final VectorShape SHAPE = VectorShape.forBitSize(Integer.getInteger(
            "lodestone.vectorBits", VectorShape.preferredShape().vectorBitSize()));

    /**
     * How far into an array's data a cache line starts, when the JVM aligns objects to cache lines, as the launcher has
     * it do. A vector that straddles two lines costs two accesses. Results do not depend on it.
     */
    public static final int ALIGNED_START_BYTES = 48;

    private Simd() {}

    /** An index below 2³⁰, marked so that the JIT knows it and can fold small offsets from it into addresses. */
    public static int index(int index) {
        return index & 0x3FFF_FFFF;
    }
}
