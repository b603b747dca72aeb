package org.lodestone;

import static org.assertj.core.api.Assertions.assertThat;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kernel")
class LaneSumTest {
    @Test
    void everyLaneCountsOnce() {
        VectorSpecies<Float> floats = VectorSpecies.of(float.class, Simd.SHAPE);
        float[] powers = new float[floats.length()];
        for (int lane = 0; lane < powers.length; lane++) {
            powers[lane] = (float) (1 << lane);
        }
        assertThat(LaneSum.of(FloatVector.fromArray(floats, powers, 0))).isEqualTo((float) ((1 << powers.length) - 1));
    }
}
