package org.lodestone.lattice;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;
import org.lodestone.stats.Seed;

/**
 * Heat-bath updates of spins that lie side by side in an array of ±1 and do not interact with each other.
 * First {@link #fields} sums what each one feels, then {@link #draw} sets
 * it to +1 with probability 1 / (1 + exp(−2f)). One seed gives one result at any vector width. Use an instance from one
 * thread.
 */
final class HeatBath {
    /** How many floats past {@code count} {@link #fields} may read and write, so the arrays must be that much longer. */
    static final int PADDING = 64;

    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);
    private static final VectorSpecies<Long> LONGS = VectorSpecies.of(long.class, Simd.SHAPE);
    private static final int LANES = FLOATS.length();
    private static final int SIGN = Integer.MIN_VALUE;
    private static final int ONE = Float.floatToRawIntBits(1f);
    private static final int ROOT_HALF = Float.floatToRawIntBits(0.70710677f);
    private static final float HALF_LN_2 = 0.34657359f;

    private final RandomWords random;
    private final float[] noise = new float[2 * RandomWords.BLOCK];
    private int used = noise.length;

    HeatBath(Seed seed) {
        random = new RandomWords(seed);
    }

    /** Sets {@code fields[i] = bias + Σ_k weights[k] · spins[at + offsets[k] + i]} for i below {@code count}. */
    static void fields(float[] spins, int at, int[] offsets, float[] weights, float bias, float[] fields, int count) {
        int i = 0;
        // Four sums at once hide the latency of the additions.
        for (; i + LANES < count; i += 4 * LANES) {
            FloatVector a = FloatVector.broadcast(FLOATS, bias);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int k = 0; k < offsets.length; k++) {
                FloatVector weight = FloatVector.broadcast(FLOATS, weights[k]);
                int from = at + i + offsets[k];
                a = FloatVector.fromArray(FLOATS, spins, from).fma(weight, a);
                b = FloatVector.fromArray(FLOATS, spins, from + LANES).fma(weight, b);
                c = FloatVector.fromArray(FLOATS, spins, from + 2 * LANES).fma(weight, c);
                d = FloatVector.fromArray(FLOATS, spins, from + 3 * LANES).fma(weight, d);
            }
            a.intoArray(fields, i);
            b.intoArray(fields, i + LANES);
            c.intoArray(fields, i + 2 * LANES);
            d.intoArray(fields, i + 3 * LANES);
        }
        if (i < count) {
            lastFields(spins, at + i, offsets, weights, bias, fields, i);
        }
    }

    private static void lastFields(
            float[] spins, int at, int[] offsets, float[] weights, float bias, float[] fields, int to) {
        FloatVector sum = FloatVector.broadcast(FLOATS, bias);
        for (int k = 0; k < offsets.length; k++) {
            sum = FloatVector.fromArray(FLOATS, spins, at + offsets[k])
                    .fma(FloatVector.broadcast(FLOATS, weights[k]), sum);
        }
        sum.intoArray(fields, to);
    }

    /** Draws exactly {@code count} spins from {@code at} on, in fields 0 to {@code count - 1}. */
    void draw(float[] fields, float[] spins, int at, int count) {
        for (int done = 0; done < count; ) {
            if (used == noise.length) {
                random.take(RandomWords.BLOCK);
                logistic(random.block(), noise);
                used = 0;
            }
            int part = Math.min(count - done, noise.length - used);
            threshold(fields, done, noise, used, spins, at + done, part);
            used += part;
            done += part;
        }
    }

    /** A spin is the sign of its field plus logistic noise. */
    private static void threshold(float[] fields, int from, float[] noise, int used, float[] spins, int at, int count) {
        int i = 0;
        for (; i + LANES <= count; i += LANES) {
            FloatVector.fromArray(FLOATS, fields, from + i)
                    .add(FloatVector.fromArray(FLOATS, noise, used + i))
                    .reinterpretAsInts()
                    .and(SIGN)
                    .or(ONE)
                    .reinterpretAsFloats()
                    .intoArray(spins, at + i);
        }
        for (; i < count; i++) {
            spins[at + i] = Math.copySign(1f, fields[from + i] + noise[used + i]);
        }
    }

    /** Turns each 32 bits into ±½ ln((1 − u) / u), with the top bit for the sign and the rest for u in (0, ½]. */
    static void logistic(long[] words, float[] noise) {
        for (int i = 0; i < noise.length; i += LANES) {
            IntVector bits = LongVector.fromArray(LONGS, words, i / 2).reinterpretAsInts();
            FloatVector u = ((FloatVector) bits.and(~SIGN).or(1).convert(I2F, 0)).mul(0x1p-32f);
            IntVector odds = FloatVector.broadcast(FLOATS, 1f).sub(u).div(u).reinterpretAsInts();
            // odds = 2^k m with m within a factor √2 of 1, and ½ ln m = artanh((m − 1) / (m + 1)).
            IntVector k = odds.sub(ROOT_HALF).lanewise(ASHR, 23);
            FloatVector m = odds.sub(k.lanewise(LSHL, 23)).reinterpretAsFloats();
            FloatVector z = m.sub(1f).div(m.add(1f));
            FloatVector zz = z.mul(z);
            FloatVector artanh = zz.mul(1f / 7)
                    .add(1f / 5)
                    .mul(zz)
                    .add(1f / 3)
                    .mul(zz)
                    .add(1f)
                    .mul(z);
            ((FloatVector) k.convert(I2F, 0))
                    .mul(HALF_LN_2)
                    .add(artanh)
                    .reinterpretAsInts()
                    .lanewise(XOR, bits.and(SIGN))
                    .reinterpretAsFloats()
                    .intoArray(noise, i);
        }
    }

    /** Bit i is set where {@code spins[at + i]} is positive, for i below {@code count}; higher bits are arbitrary. */
    static long signs(float[] spins, int at, int count) {
        long signs = 0;
        for (int i = 0; i < count; i += LANES) {
            signs |=
                    FloatVector.fromArray(FLOATS, spins, at + i).compare(GT, 0f).toLong() << i;
        }
        return signs;
    }
}
