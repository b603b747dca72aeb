package org.lodestone.ising.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lodestone.ising.fit.Vectors.dot;
import static org.lodestone.ising.fit.Vectors.plus;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;
import org.lodestone.study.Workers;

@Tag("kernel")
class LossTest {
    private static final Workers WORKERS = Workers.of(2);

    private static Spins correlated(int samples, int spins) {
        return Plain.chain(samples, new Random(1).doubles(spins - 1, -0.3, 1.5).toArray(), 2);
    }

    private static Loss loss(Samples samples, Parameters parameters, Method method) {
        return (Loss) method.objective(samples, parameters, WORKERS);
    }

    private static double[] point(Parameters parameters, long seed) {
        double size = 0.8 / Math.sqrt(parameters.spins());
        return new Random(seed).doubles(parameters.count(), -size, size).toArray();
    }

    private static void assertAgreesWithTheDefinition(Samples samples, boolean withFields, Method method) {
        Parameters parameters = new Parameters(samples.layout(), withFields);
        double[] theta = point(parameters, 3);
        double[] gradient = new double[theta.length];
        ToDoubleFunction<double[]> plain = at -> Plain.loss(parameters.model(at), samples.spins(), method);

        assertThat(loss(samples, parameters, method).evaluate(theta, gradient))
                .isCloseTo(plain.applyAsDouble(theta), withinPercentage(2e-4));
        for (int p : new int[] {0, theta.length / 3, theta.length / 2, theta.length - 1, -1}) {
            double[] along = p < 0 ? point(parameters, 4) : new double[theta.length];
            along[Math.max(p, 0)] = 1;
            double difference =
                    plain.applyAsDouble(plus(theta, 1e-5, along)) - plain.applyAsDouble(plus(theta, -1e-5, along));
            assertThat(dot(gradient, along)).as("parameter " + p).isCloseTo(difference / 2e-5, within(1e-4));
        }
    }

    /** Tokens are 4 spins wide below 4,096 samples, and 8 from there on. */
    @ParameterizedTest
    @CsvSource({"1, 50", "2, 1", "7, 300", "9, 4500", "33, 4500", "64, 70", "65, 4100", "131, 100"})
    void valueAndGradientAgreeWithFiniteDifferences(int spins, int count) {
        Samples samples = Samples.of(correlated(count, spins));
        assertAgreesWithTheDefinition(samples, true, Method.MPF);
        assertAgreesWithTheDefinition(samples, spins == 1, Method.PSEUDOLIKELIHOOD);
        if (spins < 10) {
            assertAgreesWithTheDefinition(samples, true, Method.EXACT);
        }
    }

    @Test
    void soDoThoseOfATiedModel() {
        Window lattice = new Window.Neighbourhood(8, List.of(2, 3, 5), 2.3);
        Samples samples = new Samples(lattice, correlated(500, lattice.spins()), List.of(0, 200, 500), true);
        assertAgreesWithTheDefinition(samples, true, Method.MPF);
        assertAgreesWithTheDefinition(samples, true, Method.PSEUDOLIKELIHOOD);
        // Ten displacements within each layer, 21 between each two, and the fields.
        assertThat(new Parameters(lattice, true).count()).isEqualTo(3 * 10 + 3 * 21 + 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MPF", "PSEUDOLIKELIHOOD", "EXACT"})
    void theHessianOfFewSamplesIsTheGradientsSlope(Method method) {
        Samples samples = Samples.of(correlated(400, 6));
        Parameters parameters = new Parameters(samples.layout(), true);
        Loss loss = loss(samples, parameters, method);
        double[] theta = point(parameters, 5);
        double[] along = point(parameters, 6);
        double[] ahead = new double[theta.length];
        double[] behind = new double[theta.length];
        loss.evaluate(plus(theta, 0.01, along), ahead);
        loss.evaluate(plus(theta, -0.01, along), behind);
        loss.evaluate(theta, new double[theta.length]);
        DMatrixRMaj hessian = loss.curvature(theta).hessian(Classes.singletons(theta.length), _ -> true);
        for (int p = 0; p < theta.length; p++) {
            double[] row = Arrays.copyOfRange(hessian.data, p * theta.length, (p + 1) * theta.length);
            assertThat(dot(row, along)).isCloseTo((ahead[p] - behind[p]) / 0.02, within(2e-3));
        }
    }

    @Test
    void aLargeGroupsGradientIsKeptFromThePass() {
        Spins spins = Plain.chain(60_000, new double[29], 7);
        Samples samples = new Samples(new Layout.Named(spins.names()), spins, List.of(0, 25_000, 60_000), true);
        Parameters parameters = new Parameters(samples.layout(), true);
        Loss loss = loss(samples, parameters, Method.MPF);
        double[] theta = point(parameters, 8);
        double[] own = new double[theta.length];
        loss.over(group -> group == 1).evaluate(theta, own);
        loss.evaluate(theta, new double[theta.length]);
        assertThat(loss.gradientOf(1, theta)).containsExactly(own, within(1e-9));
    }

    @Test
    void aWildStepGivesAHugeLossAndNoOverflow() {
        Samples samples = Samples.of(correlated(100, 5));
        Parameters parameters = new Parameters(samples.layout(), true);
        double[] theta = Vectors.times(1e4, point(parameters, 9));
        double[] gradient = new double[theta.length];
        assertThat(loss(samples, parameters, Method.MPF).evaluate(theta, gradient))
                .isBetween(1e20, 1e30);
        assertThat(Arrays.stream(gradient).allMatch(Double::isFinite)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "5, 67", "130, 35"})
    void matrixProductsAgreeWithPlainSums(int rows, int columns) {
        Random random = new Random(10);
        FloatMatrix factors = new FloatMatrix(rows, 3);
        FloatMatrix floats = new FloatMatrix(rows, columns);
        SignMatrix bits = new SignMatrix(rows, columns);
        float[] first = new float[rows];
        float[] expected = new float[columns];
        for (int row = 0; row < rows; row++) {
            first[row] = random.nextInt(-9, 10);
            factors.set(row, 2, first[row]);
            long[] words = {random.nextLong(), random.nextLong()};
            for (int column = 0; column < columns; column++) {
                bits.set(row, column / 64, words[column / 64]);
                floats.set(row, column, (words[column / 64] >>> column & 1) == 0 ? 1 : -1);
                expected[column] += first[row] * floats.get(row, column);
            }
        }
        FloatMatrix product = factors.transposeTimes(floats, WORKERS);
        float[] lastColumn = new float[columns];
        lastColumn[columns - 1] = 1;
        float[] picked = bits.transposed().combineRows(lastColumn, 0, columns);

        assertThat(bits.combineRows(first, 0, rows)).startsWith(expected);
        assertThat(Arrays.copyOfRange(product.values, 2 * product.stride, 3 * product.stride))
                .startsWith(expected);
        for (int row = 0; row < rows; row++) {
            assertThat(picked[row]).isEqualTo(floats.get(row, columns - 1));
        }
    }
}
