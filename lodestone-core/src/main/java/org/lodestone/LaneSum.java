package org.lodestone;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** The sum of a vector's lanes in a fixed order. That of {@code reduceLanes} changes when the JIT compiles it. */
public final class LaneSum {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Simd.SHAPE);
    private static final int LANES = FLOATS.length();
    private static final VectorShuffle<Float> ONE = apart(1);
    private static final VectorShuffle<Float> TWO = apart(2);
    private static final VectorShuffle<Float> FOUR = apart(4);
    private static final VectorShuffle<Float> EIGHT = apart(8);

    private LaneSum() {}

    private static VectorShuffle<Float> apart(int distance) {
        return VectorShuffle.fromOp(FLOATS, lane -> (lane ^ distance) % LANES);
    }

    /** For up to 16 lanes. */
    public static float of(FloatVector lanes) {
        FloatVector sum = LANES > 8 ? lanes.add(lanes.rearrange(EIGHT)) : lanes;
        sum = LANES > 4 ? sum.add(sum.rearrange(FOUR)) : sum;
        sum = LANES > 2 ? sum.add(sum.rearrange(TWO)) : sum;
        return sum.add(sum.rearrange(ONE)).lane(0);
    }
}
