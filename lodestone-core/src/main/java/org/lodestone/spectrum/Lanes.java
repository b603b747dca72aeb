package org.lodestone.spectrum;

import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;

/** The layout of the FFT's buffers: each lane of a vector belongs to a different row or column of the image. */
final class Lanes {
    static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);

    /** The floats in a vector. */
    static final int COUNT = FLOATS.length();

    /** The floats in a complex element: a vector of real parts, then a vector of imaginary parts. */
    static final int COMPLEX = 2 * COUNT;

    /** Where the data of a buffer starts. */
    static final int START = Simd.ALIGNED_START_BYTES / Float.BYTES;

    private Lanes() {}

    /** The given buffer if it has room for so many floats after {@link #START}, and otherwise a new one. */
    static float[] reserve(float[] buffer, long floats) {
        return buffer.length >= START + floats ? buffer : new float[Math.toIntExact(START + floats)];
    }
}
