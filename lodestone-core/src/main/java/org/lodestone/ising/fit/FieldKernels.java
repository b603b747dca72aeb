package org.lodestone.ising.fit;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;

/**
 * The inner loops of a pass. They work on rows of {@link #COLUMNS} floats, one for each of some targets, at byte
 * offsets into aligned memory. Each does little a call, so that the JIT compiles it early.
 */
final class FieldKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Simd.SHAPE);
    private static final ByteOrder ORDER = ByteOrder.nativeOrder();

    static final int LANES = FLOATS.length();
    static final int COLUMNS = 4 * LANES;
    static final long VECTOR = (long) LANES * Float.BYTES;
    static final long ROW = 4 * VECTOR;

    private static final float[] SIGNS = {1, -1};

    /** Shifts bit k of a word into the sign of lane k. */
    private static final IntVector TO_SIGN =
            IntVector.broadcast(INTS, 31).sub(IntVector.zero(INTS).addIndex(1));

    /** Exponents are cut here, so that a wild trial step gives a huge loss and not an overflow. */
    private static final int MAX_EXPONENT = Float.floatToRawIntBits(60);

    /** Adding 1.5 × 2²³ rounds a float to an integer, which is left in its low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int ONE = Float.floatToRawIntBits(1);
    private static final float LOG2_E = (float) (1 / Math.log(2));
    private static final FloatVector MINUS_LN2_HIGH = FloatVector.broadcast(FLOATS, (float) -Math.log(2));
    private static final FloatVector MINUS_LN2_LOW =
            FloatVector.broadcast(FLOATS, (float) (-Math.log(2) - (float) -Math.log(2)));

    private FieldKernels() {}

    /** Sets a row of the tile, for each of some rows of a block, to the signed sum of its tokens' rows of the table. */
    static void gather(MemorySegment memory, Block block, int from, int to, long tile) {
        char[] tokens = block.tokens;
        int i = block.starts[from];
        for (int row = from; row < to; row++, tile += ROW) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int end = block.starts[row + 1]; i < end; i++) {
                long at = (tokens[i] >> 1) * ROW;
                FloatVector sign = FloatVector.broadcast(FLOATS, SIGNS[tokens[i] & 1]);
                a = FloatVector.fromMemorySegment(FLOATS, memory, at, ORDER).fma(sign, a);
                b = FloatVector.fromMemorySegment(FLOATS, memory, at + VECTOR, ORDER)
                        .fma(sign, b);
                c = FloatVector.fromMemorySegment(FLOATS, memory, at + 2 * VECTOR, ORDER)
                        .fma(sign, c);
                d = FloatVector.fromMemorySegment(FLOATS, memory, at + 3 * VECTOR, ORDER)
                        .fma(sign, d);
            }
            a.intoMemorySegment(memory, tile, ORDER);
            b.intoMemorySegment(memory, tile + VECTOR, ORDER);
            c.intoMemorySegment(memory, tile + 2 * VECTOR, ORDER);
            d.intoMemorySegment(memory, tile + 3 * VECTOR, ORDER);
        }
    }

    /** The transpose of {@link #gather}: adds each row of the tile, signed, to its tokens' rows of a table. */
    static void scatter(MemorySegment memory, Block block, int from, int to, long tile, long table) {
        char[] tokens = block.tokens;
        int i = block.starts[from];
        for (int row = from; row < to; row++, tile += ROW) {
            FloatVector a = FloatVector.fromMemorySegment(FLOATS, memory, tile, ORDER);
            FloatVector b = FloatVector.fromMemorySegment(FLOATS, memory, tile + VECTOR, ORDER);
            FloatVector c = FloatVector.fromMemorySegment(FLOATS, memory, tile + 2 * VECTOR, ORDER);
            FloatVector d = FloatVector.fromMemorySegment(FLOATS, memory, tile + 3 * VECTOR, ORDER);
            for (int end = block.starts[row + 1]; i < end; i++) {
                long at = table + (tokens[i] >> 1) * ROW;
                FloatVector sign = FloatVector.broadcast(FLOATS, SIGNS[tokens[i] & 1]);
                a.fma(sign, FloatVector.fromMemorySegment(FLOATS, memory, at, ORDER))
                        .intoMemorySegment(memory, at, ORDER);
                b.fma(sign, FloatVector.fromMemorySegment(FLOATS, memory, at + VECTOR, ORDER))
                        .intoMemorySegment(memory, at + VECTOR, ORDER);
                c.fma(sign, FloatVector.fromMemorySegment(FLOATS, memory, at + 2 * VECTOR, ORDER))
                        .intoMemorySegment(memory, at + 2 * VECTOR, ORDER);
                d.fma(sign, FloatVector.fromMemorySegment(FLOATS, memory, at + 3 * VECTOR, ORDER))
                        .intoMemorySegment(memory, at + 3 * VECTOR, ORDER);
            }
        }
    }

    /** Sets row {@code into} to row {@code first} plus {@code sign} times row {@code second}. */
    static void combine(MemorySegment memory, long into, long first, float sign, long second) {
        FloatVector factor = FloatVector.broadcast(FLOATS, sign);
        for (int i = 0; i < 4; i++) {
            FloatVector.fromMemorySegment(FLOATS, memory, second + i * VECTOR, ORDER)
                    .fma(factor, FloatVector.fromMemorySegment(FLOATS, memory, first + i * VECTOR, ORDER))
                    .intoMemorySegment(memory, into + i * VECTOR, ORDER);
        }
    }

    /**
     * For one vector's worth of targets in some consecutive rows, replaces each local field by the derivative of its
     * loss, times the row's count, and puts each target's total loss in {@code sums}.
     *
     * @param logistic whether the loss is that of the pseudolikelihood, and not that of probability flow
     * @param target the first of the targets, a multiple of {@link #LANES}
     */
    static void loss(
            MemorySegment memory, long at, boolean logistic, Block block, int from, int to, int target, float[] sums) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int row = from; row < to; row++, at += ROW) {
            FloatVector count = FloatVector.broadcast(FLOATS, block.counts[row]);
            FloatVector minusSpin = IntVector.broadcast(
                            INTS, (int) (block.words[row * block.stride + (target >> 6)] >>> target))
                    .lanewise(VectorOperators.LSHL, TO_SIGN)
                    .and(Integer.MIN_VALUE)
                    .or(ONE)
                    .reinterpretAsFloats();
            FloatVector x =
                    FloatVector.fromMemorySegment(FLOATS, memory, at, ORDER).mul(minusSpin);
            // Cut as integers, which order as floats do when positive: the float minimum is slow on x86.
            IntVector size = x.mul(logistic ? 2f : 1f).abs().reinterpretAsInts().min(MAX_EXPONENT);
            FloatVector exponent = x.reinterpretAsInts()
                    .or(logistic ? Integer.MIN_VALUE : 0)
                    .and(Integer.MIN_VALUE)
                    .or(size)
                    .reinterpretAsFloats();

            // exp(y) = 2^k exp(r) with |r| ≤ ½ ln 2, where Taylor's series is good to a float's last bit.
            FloatVector shifted = exponent.mul(LOG2_E).add(ROUNDER);
            FloatVector k = shifted.sub(ROUNDER);
            FloatVector r = k.fma(MINUS_LN2_LOW, k.fma(MINUS_LN2_HIGH, exponent));
            FloatVector exp = r.fma(1f / 5040, 1f / 720)
                    .fma(r, FloatVector.broadcast(FLOATS, 1f / 120))
                    .fma(r, FloatVector.broadcast(FLOATS, 1f / 24))
                    .fma(r, FloatVector.broadcast(FLOATS, 1f / 6))
                    .fma(r, FloatVector.broadcast(FLOATS, 1f / 2))
                    .fma(r, FloatVector.broadcast(FLOATS, 1f))
                    .fma(r, FloatVector.broadcast(FLOATS, 1f))
                    .reinterpretAsInts()
                    .add(shifted.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23))
                    .reinterpretAsFloats();
            if (logistic) {
                // Here exp is z = exp(−2|x|), and ln(1 + z) = 2 artanh(s) with s = z / (2 + z) ≤ ⅓.
                FloatVector s = exp.div(exp.add(2));
                FloatVector s2 = s.mul(s);
                FloatVector log = s2.fma(2f / 13, 2f / 11)
                        .fma(s2, FloatVector.broadcast(FLOATS, 2f / 9))
                        .fma(s2, FloatVector.broadcast(FLOATS, 2f / 7))
                        .fma(s2, FloatVector.broadcast(FLOATS, 2f / 5))
                        .fma(s2, FloatVector.broadcast(FLOATS, 2f / 3))
                        .fma(s2, FloatVector.broadcast(FLOATS, 2f))
                        .fma(s, x.add(x.abs()));
                sum = log.fma(count, sum);
                exp.blend(1, x.compare(VectorOperators.GT, 0))
                        .div(exp.add(1))
                        .mul(count.add(count).mul(minusSpin))
                        .intoMemorySegment(memory, at, ORDER);
            } else {
                FloatVector flow = exp.mul(count);
                sum = sum.add(flow);
                flow.mul(minusSpin).intoMemorySegment(memory, at, ORDER);
            }
        }
        sum.intoArray(sums, target % COLUMNS);
    }
}
