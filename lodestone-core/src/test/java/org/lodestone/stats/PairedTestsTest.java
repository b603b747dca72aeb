package org.lodestone.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PairedTestsTest {
    private static Replicates mean(double... values) {
        double sum = Arrays.stream(values).sum();
        List<Double> leftOut = Arrays.stream(values)
                .mapToObj(value -> (sum - value) / (values.length - 1))
                .toList();
        return Replicates.of(sum / values.length, leftOut, value -> value);
    }

    /** Student's own sleep data, for which the paired test gives t = 4.0621 and p = 0.002833. */
    @Test
    void theJackknifeOfAMeanIsStudentsPairedTest() {
        Replicates difference = mean(1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4)
                .minus(mean(0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0));

        assertThat(difference.estimate().value()).isCloseTo(1.58, within(1e-12));
        assertThat(difference.p(0)).isCloseTo(0.002833, within(1e-6));
    }

    @Test
    void equalSamplesDoNotDifferAndOneGroupHasNoTest() {
        assertThat(mean(1, 2, 4).minus(mean(1, 2, 4)).p(0)).isOne();
        assertThat(Replicates.of(1.0, List.<Double>of(), value -> value).p(0)).isNaN();
    }

    @Test
    void holmStepsDownAndPassesOverTestsNotMade() {
        double[] adjusted = Holm.adjust(new double[] {0.04, Double.NaN, 0.01, 0.03, 0.9});

        assertThat(new double[] {adjusted[0], adjusted[2], adjusted[3], adjusted[4]})
                .containsExactly(new double[] {0.09, 0.04, 0.09, 0.9}, within(1e-12));
        assertThat(adjusted[1]).isNaN();
    }
}
