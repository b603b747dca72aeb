package org.lodestone.ising.fit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.lodestone.ising.Samples;

/**
 * The negative log-likelihood ln Z + ⟨E⟩, by enumeration. One Walsh–Hadamard transform takes the parameters to the
 * energy of every state, and another takes the probabilities to the mean of every product of spins, which gives the
 * gradient and the Hessian at once. A state's index has a 1 for each spin that is down.
 */
final class ExactLoss implements Loss {
    /** One group's number of samples, and its sum of each parameter's product of spins. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Group(int index, long samples, double[] sums) {}

    /** The spins in each parameter's product, as bits. */
    private final int[] products;

    private final List<Group> groups;
    private final long samples;
    /** The model's mean of every product, at the last evaluation. */
    private final double[] moments;

    static ExactLoss of(Samples samples, Parameters parameters) {
        int spins = parameters.spins();
        int[] products = new int[parameters.count()];
        for (int i = 0; i < spins; i++) {
            for (int input = i + 1; input <= spins; input++) {
                if (parameters.of(i)[input] != Parameters.NONE) {
                    products[parameters.of(i)[input]] = (1 << i | 1 << input) & ((1 << spins) - 1);
                }
            }
        }
        double[] counts = new double[1 << spins];
        List<Group> groups = IntStream.range(0, samples.groups())
                .mapToObj(group -> {
                    int from = samples.bounds().get(group);
                    int to = samples.bounds().get(group + 1);
                    Arrays.fill(counts, 0);
                    for (int sample = from; sample < to; sample++) {
                        counts[(int) ~samples.spins().words()[sample] & (counts.length - 1)]++;
                    }
                    transform(counts);
                    return new Group(
                            group,
                            to - from,
                            IntStream.of(products).mapToDouble(p -> counts[p]).toArray());
                })
                .toList();
        return new ExactLoss(products, groups, counts.length);
    }

    private ExactLoss(int[] products, List<Group> groups, int states) {
        this.products = products;
        this.groups = groups;
        samples = groups.stream().mapToLong(Group::samples).sum();
        moments = new double[states];
    }

    @Override
    public Loss over(IntPredicate chosen) {
        return new ExactLoss(
                products, groups.stream().filter(g -> chosen.test(g.index())).toList(), moments.length);
    }

    @Override
    public long samples() {
        return samples;
    }

    @Override
    public double evaluate(double[] theta, double[] gradient) {
        Arrays.fill(moments, 0);
        for (int p = 0; p < products.length; p++) {
            moments[products[p]] = theta[p];
        }
        transform(moments);
        double most = Arrays.stream(moments).max().orElseThrow();
        Arrays.setAll(moments, state -> Math.exp(moments[state] - most));
        transform(moments);
        double partition = moments[0];
        Arrays.setAll(moments, product -> moments[product] / partition);

        double[] observed = new double[products.length];
        groups.forEach(group -> Vectors.add(observed, 1.0 / samples, group.sums()));
        Arrays.setAll(gradient, p -> moments[products[p]] - observed[p]);
        return most + Math.log(partition) - Vectors.dot(theta, observed);
    }

    @Override
    public Curvature curvature(double[] theta) {
        DMatrixRMaj covariance = new DMatrixRMaj(products.length, products.length);
        for (int p = 0; p < products.length; p++) {
            for (int q = 0; q < products.length; q++) {
                covariance.set(p, q, moments[products[p] ^ products[q]] - moments[products[p]] * moments[products[q]]);
            }
        }
        return new Curvature() {
            @Override
            public UnaryOperator<double[]> inverse(double ridge) {
                return Cholesky.inverse(covariance, ridge + 1e-14);
            }

            @Override
            public boolean suitsNewton() {
                return true;
            }

            @Override
            public DMatrixRMaj hessian(Classes classes, IntPredicate chosen) {
                double share = groups.stream()
                                .filter(g -> chosen.test(g.index()))
                                .mapToLong(Group::samples)
                                .sum()
                        / (double) samples;
                DMatrixRMaj hessian = new DMatrixRMaj(classes.count(), classes.count());
                for (int p = 0; p < products.length; p++) {
                    for (int q = 0; q < products.length; q++) {
                        hessian.add(classes.of(p), classes.of(q), share * covariance.get(p, q));
                    }
                }
                return hessian;
            }
        };
    }

    private static void transform(double[] values) {
        for (int half = 1; half < values.length; half *= 2) {
            for (int start = 0; start < values.length; start += 2 * half) {
                for (int i = start; i < start + half; i++) {
                    double first = values[i];
                    values[i] = first + values[i + half];
                    values[i + half] = first - values[i + half];
                }
            }
        }
    }
}
