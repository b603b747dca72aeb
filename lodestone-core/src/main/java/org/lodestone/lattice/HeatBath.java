package org.lodestone.lattice;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.lodestone.Simd;
import org.lodestone.stats.Seed;

/**
 * Heat-bath updates of spins that lie side by side in a row of ±1 and do not interact with each other. Each becomes
 * the sign of its field f plus logistic noise, and so +1 with probability 1 / (1 + exp(−2f)). One seed gives one result at
 * any vector width.
 */
final class HeatBath {
    /** How far past the last spin the kernels may read, so the array must be that much longer. */
    static final int PADDING = 64;

    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);
    private static final VectorSpecies<Long> LONGS = VectorSpecies.of(long.class, Simd.SHAPE);
    private static final int LANES = FLOATS.length();
    private static final int SIGN = Integer.MIN_VALUE;
    private static final FloatVector DOWN = FloatVector.broadcast(FLOATS, -1f);
    private static final FloatVector UNIT = FloatVector.broadcast(FLOATS, 1f);
    private static final FloatVector THIRD = FloatVector.broadcast(FLOATS, 1f / 3);
    private static final int BATCH = 2 * RandomWords.BLOCK;
    private static final float HALF_LN_2 = 0.3465736f;

    private final RandomWords random;
    private final int rowLength;

    /** The coupling to each neighbour, by |dy| and |dx|. */
    private final float[][] weights;

    private final float bias;

    /** What the other rows' spins in each column give to a spin of this row that is 0, 1 or 2 columns away. */
    private final float[][] columns;

    private final float[] noise;
    private final float[] drawn;
    private int used;
    private int made;

    HeatBath(float[][] weights, float bias, int rowLength, Seed seed) {
        this.weights = weights;
        this.bias = bias;
        this.rowLength = rowLength;
        random = new RandomWords(seed);
        columns = new float[3][rowLength + PADDING];
        noise = new float[rowLength + BATCH + PADDING];
        drawn = new float[rowLength + PADDING];
    }

    /** Turns to the row that starts at {@code row}. The two rows on each side of it stay as they are meanwhile. */
    void begin(float[] spins, int row) {
        float[] nearWeights = weights[1];
        float[] farWeights = weights[2];
        for (int i = 0; i < rowLength; i += LANES) {
            int at = row + i;
            FloatVector near = FloatVector.fromArray(FLOATS, spins, at - rowLength)
                    .add(FloatVector.fromArray(FLOATS, spins, at + rowLength));
            FloatVector far = FloatVector.fromArray(FLOATS, spins, at - 2 * rowLength)
                    .add(FloatVector.fromArray(FLOATS, spins, at + 2 * rowLength));
            near.mul(nearWeights[0]).add(far.mul(farWeights[0])).add(bias).intoArray(columns[0], i);
            near.mul(nearWeights[1]).add(far.mul(farWeights[1])).intoArray(columns[1], i);
            near.mul(nearWeights[2]).intoArray(columns[2], i);
        }
    }

    /**
     * Draws so many spins of that row, from one slot on.
     *
     * @param offsets how many slots away their neighbours are, at dx = −2, −1, 1 and 2
     */
    void draw(float[] spins, int row, int slot, int[] offsets, int count) {
        if (made - used < count) {
            replenish(count);
        }
        float[] own = columns[0];
        float[] next = columns[1];
        float[] second = columns[2];
        float nextWeight = weights[0][1];
        float secondWeight = weights[0][2];
        int a = slot + offsets[0];
        int b = slot + offsets[1];
        int c = slot + offsets[2];
        int d = slot + offsets[3];
        for (int i = 0; i < count; i += LANES) {
            FloatVector others = FloatVector.fromArray(FLOATS, own, slot + i)
                    .add(FloatVector.fromArray(FLOATS, noise, used + i))
                    .add(FloatVector.fromArray(FLOATS, next, b + i).add(FloatVector.fromArray(FLOATS, next, c + i)))
                    .add(FloatVector.fromArray(FLOATS, second, a + i)
                            .add(FloatVector.fromArray(FLOATS, second, d + i)));
            int at = row + i;
            FloatVector inRow = FloatVector.fromArray(FLOATS, spins, at + b)
                    .add(FloatVector.fromArray(FLOATS, spins, at + c))
                    .mul(nextWeight)
                    .add(FloatVector.fromArray(FLOATS, spins, at + a)
                            .add(FloatVector.fromArray(FLOATS, spins, at + d))
                            .mul(secondWeight));
            DOWN.blend(UNIT, others.add(inRow).compare(GT, 0f)).intoArray(drawn, i);
        }
        System.arraycopy(drawn, 0, spins, row + slot, count);
        used += count;
    }

    private void replenish(int count) {
        made -= used;
        System.arraycopy(noise, used, noise, 0, made);
        for (used = 0; made < count; made += BATCH) {
            random.take(RandomWords.BLOCK);
            logistic(random.block(), noise, made);
        }
    }

    /** Turns each 32 bits into ±½ ln((1 − u) / u), with the top bit for the sign and the rest for u in (0, ½]. */
    static void logistic(long[] words, float[] noise, int to) {
        for (int i = 0; i < BATCH; i += LANES) {
            IntVector bits = LongVector.fromArray(LONGS, words, i / 2).reinterpretAsInts();
            FloatVector u = ((FloatVector) bits.and(~SIGN).or(1).convert(I2F, 0)).mul(0x1p-32f);
            FloatVector rest = UNIT.sub(u);
            // With near = 2^k u close to the rest, ½ ln(rest / near) = artanh((rest − near) / (rest + near)).
            IntVector k = rest.reinterpretAsInts()
                    .sub(u.reinterpretAsInts())
                    .add(1 << 22)
                    .and(-1 << 23);
            FloatVector near = u.reinterpretAsInts().add(k).reinterpretAsFloats();
            FloatVector z = rest.sub(near).div(rest.add(near));
            FloatVector zz = z.mul(z);
            FloatVector series = zz.fma(1f / 7, 1f / 5).fma(zz, THIRD).fma(zz, UNIT);
            series.fma(z, ((FloatVector) k.convert(I2F, 0)).mul(HALF_LN_2 / (1 << 23)))
                    .reinterpretAsInts()
                    .or(bits.and(SIGN))
                    .reinterpretAsFloats()
                    .intoArray(noise, to + i);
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
