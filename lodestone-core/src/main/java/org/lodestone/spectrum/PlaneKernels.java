package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COMPLEX;
import static org.lodestone.spectrum.Lanes.COUNT;
import static org.lodestone.spectrum.Lanes.FLOATS;
import static org.lodestone.spectrum.Lanes.START;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;

/**
 * The steps of the {@link Periodogram} around its FFTs. A strip is one vector of pixels wide; its even columns become
 * real parts and its odd columns imaginary parts.
 */
final class PlaneKernels {
    private static final VectorSpecies<Short> SHORTS = VectorSpecies.of(short.class, Simd.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Simd.SHAPE);

    /** The floats that one row of a strip becomes: two complex elements. */
    private static final int SLOT = 2 * COMPLEX;

    /** For each bit of a lane's number: the lane that differs in that bit, and whether the bit is set. */
    private static final int[] PARTNERS = IntStream.range(0, COUNT * Integer.numberOfTrailingZeros(COUNT))
            .map(i -> (i % COUNT) ^ (1 << (i / COUNT)))
            .toArray();

    private static final boolean[] UPPER = new boolean[PARTNERS.length];

    static {
        for (int i = 0; i < UPPER.length; i++) {
            UPPER[i] = PARTNERS[i] < i % COUNT;
        }
    }

    private PlaneKernels() {}

    /** Writes each column's Σ down[y] · ((pixel & mask) − pivot) to {@code sums}, as a complex element. */
    static void columnSums(short[] strips, int from, int height, int mask, float pivot, float[] down, float[] sums) {
        IntVector bits = IntVector.broadcast(INTS, mask);
        FloatVector level = FloatVector.broadcast(FLOATS, pivot);
        FloatVector even = FloatVector.zero(FLOATS);
        FloatVector odd = even;
        for (int y = 0; y < height; y++) {
            IntVector pairs =
                    ShortVector.fromArray(SHORTS, strips, from + y * COMPLEX).reinterpretAsInts();
            FloatVector weight = FloatVector.broadcast(FLOATS, down[y]);
            even = even.add(floats(pairs.and(bits)).sub(level).mul(weight));
            odd = odd.add(
                    floats(pairs.lanewise(VectorOperators.LSHR, Short.SIZE).and(bits))
                            .sub(level)
                            .mul(weight));
        }
        even.intoArray(sums, 0);
        odd.intoArray(sums, COUNT);
    }

    /** Writes ((pixel & mask) − mean) · down[y] · across[x] for a strip whose weights start at {@code x}. */
    static void taper(
            short[] strips,
            int from,
            int height,
            int mask,
            float mean,
            float[] down,
            float[] across,
            int x,
            float[] out) {
        IntVector bits = IntVector.broadcast(INTS, mask);
        FloatVector level = FloatVector.broadcast(FLOATS, mean);
        FloatVector even = FloatVector.fromArray(FLOATS, across, x);
        FloatVector odd = FloatVector.fromArray(FLOATS, across, x + COUNT);
        for (int y = 0; y < height; y++) {
            IntVector pairs =
                    ShortVector.fromArray(SHORTS, strips, from + y * COMPLEX).reinterpretAsInts();
            FloatVector weight = FloatVector.broadcast(FLOATS, down[y]);
            floats(pairs.and(bits)).sub(level).mul(even.mul(weight)).intoArray(out, START + y * COMPLEX);
            floats(pairs.lanewise(VectorOperators.LSHR, Short.SIZE).and(bits))
                    .sub(level)
                    .mul(odd.mul(weight))
                    .intoArray(out, START + y * COMPLEX + COUNT);
        }
    }

    private static FloatVector floats(IntVector values) {
        return (FloatVector) values.convert(VectorOperators.I2F, 0);
    }

    /**
     * Separates the transforms of the even and odd columns, times two, for ky from 0 to n/2. Each goes to its slot of
     * the band that holds its ky; bands are {@code stride} apart.
     */
    static void separate(float[] column, int[] offsets, int n, float[] out, int to, int stride) {
        for (int ky = 0; ky <= n / 2; ky++) {
            int plus = START + offsets[ky];
            int minus = START + offsets[n - ky];
            FloatVector pr = FloatVector.fromArray(FLOATS, column, plus);
            FloatVector pi = FloatVector.fromArray(FLOATS, column, plus + COUNT);
            FloatVector mr = FloatVector.fromArray(FLOATS, column, minus);
            FloatVector mi = FloatVector.fromArray(FLOATS, column, minus + COUNT);
            int slot = to + ky / COUNT * stride + ky % COUNT * SLOT;
            pr.add(mr).intoArray(out, slot);
            pi.sub(mi).intoArray(out, slot + COUNT);
            pi.add(mi).intoArray(out, slot + 2 * COUNT);
            mr.sub(pr).intoArray(out, slot + 3 * COUNT);
        }
    }

    /** Swaps slots with lanes in each of some strips of a band, so that slots hold columns and lanes hold ky. */
    static void transpose(float[] data, int from, int strips) {
        for (int bit = 0; 1 << bit < COUNT; bit++) {
            exchange(data, from, strips * COUNT * SLOT / 2, bit);
        }
    }

    /** Swaps one bit of the slot's number with the same bit of the lane's. */
    private static void exchange(float[] data, int from, int half, int bit) {
        VectorShuffle<Float> partner = VectorShuffle.fromArray(FLOATS, PARTNERS, bit * COUNT);
        VectorMask<Float> upper = VectorMask.fromArray(FLOATS, UPPER, bit * COUNT);
        int distance = SLOT << bit;
        for (int j = 0; j < half; j += COUNT) {
            int i = from + j + (j & -distance);
            FloatVector a = FloatVector.fromArray(FLOATS, data, i);
            FloatVector b = FloatVector.fromArray(FLOATS, data, i + distance);
            FloatVector crossing = b.blend(a, upper).rearrange(partner);
            a.blend(crossing, upper).intoArray(data, i);
            crossing.blend(b, upper).intoArray(data, i + distance);
        }
    }

    /** Writes the power at kx plus that at −kx, for kx from 0 to n/2. */
    static void fold(float[] data, int from, int[] offsets, int n, float[] out) {
        for (int kx = 0; kx <= n / 2; kx++) {
            int plus = from + offsets[kx];
            int minus = from + offsets[n - kx];
            FloatVector pr = FloatVector.fromArray(FLOATS, data, plus);
            FloatVector pi = FloatVector.fromArray(FLOATS, data, plus + COUNT);
            FloatVector mr = FloatVector.fromArray(FLOATS, data, minus);
            FloatVector mi = FloatVector.fromArray(FLOATS, data, minus + COUNT);
            pr.fma(pr, pi.mul(pi)).add(mr.fma(mr, mi.mul(mi))).intoArray(out, START + kx * COUNT);
        }
    }
}
