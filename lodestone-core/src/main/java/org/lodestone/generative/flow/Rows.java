package org.lodestone.generative.flow;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.LaneSum;
import org.lodestone.Simd;

/**
 * The arithmetic of probability flow, on rows of one value for each sample of a tile. Each loop is over whole, separate
 * arrays, which the compiler turns into vector code; only the sums need the Vector API.
 */
final class Rows {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);
    private static final float LOG2_E = 1.442695f;
    private static final float LN2_HIGH = 0x1.63p-1f;
    private static final float LN2_LOW = -2.1219444e-4f;

    /** Adding it leaves the nearest integer in a float's low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Keeps the sum of many exponentials finite, so that a line search can back away. */
    private static final float LIMIT = 60;

    private Rows() {}

    /** Replaces each x by exp(x) = 2^k exp(r), where |r| ≤ ½ ln 2 and Taylor's series is good to a float's last bit. */
    static void exp(float[] x) {
        for (int t = 0; t < x.length; t++) {
            x[t] = Math.max(-LIMIT, Math.min(LIMIT, x[t]));
        }
        for (int t = 0; t < x.length; t += FLOATS.length()) {
            FloatVector value = FloatVector.fromArray(FLOATS, x, t);
            FloatVector shifted = value.mul(LOG2_E).add(ROUNDER);
            FloatVector k = shifted.sub(ROUNDER);
            FloatVector r = value.sub(k.mul(LN2_HIGH)).sub(k.mul(LN2_LOW));
            r.fma(1f / 720, 1f / 120)
                    .mul(r)
                    .add(1f / 24)
                    .mul(r)
                    .add(1f / 6)
                    .mul(r)
                    .add(0.5f)
                    .mul(r)
                    .add(1)
                    .mul(r)
                    .add(1)
                    .reinterpretAsInts()
                    .add(shifted.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23))
                    .reinterpretAsFloats()
                    .intoArray(x, t);
        }
    }

    static float dot(float[] a, float[] b) {
        FloatVector even = FloatVector.zero(FLOATS);
        FloatVector odd = even;
        for (int t = 0, next = FLOATS.length(); t < a.length; t += 2 * FLOATS.length(), next += 2 * FLOATS.length()) {
            even = FloatVector.fromArray(FLOATS, a, t).fma(FloatVector.fromArray(FLOATS, b, t), even);
            odd = FloatVector.fromArray(FLOATS, a, next).fma(FloatVector.fromArray(FLOATS, b, next), odd);
        }
        return LaneSum.of(even.add(odd));
    }

    /** into = scale · x + shift. */
    static void affine(float[] into, float scale, float[] x, float shift) {
        for (int t = 0; t < into.length; t++) {
            into[t] = scale * x[t] + shift;
        }
    }

    static void multiply(float[] into, float[] factor) {
        for (int t = 0; t < into.length; t++) {
            into[t] *= factor[t];
        }
    }

    /** into += scale · x. */
    static void add(float[] into, float scale, float[] x) {
        for (int t = 0; t < into.length; t++) {
            into[t] += scale * x[t];
        }
    }

    static void tanh(float[] x) {
        affine(x, 2, x, 0);
        exp(x);
        for (int t = 0; t < x.length; t++) {
            x[t] = 1 - 2 / (x[t] + 1);
        }
    }
}
