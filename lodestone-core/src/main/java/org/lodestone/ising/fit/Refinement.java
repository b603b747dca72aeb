package org.lodestone.ising.fit;

import static org.lodestone.ising.fit.Vectors.dot;

import java.util.List;
import java.util.function.UnaryOperator;
import org.lodestone.ising.fit.Terms.Term;
import org.lodestone.study.Workers;

/**
 * A closer likeness of the Hessian, for targets as unlike as the layers of a stack or the neurons of a retina. Each
 * target has its own kept terms, with a share of the pooled moments to fill in what so few terms miss. A few steps of
 * conjugate gradients invert it, guided by the {@link Kronecker} form; together they cost less than one pass.
 */
final class Refinement {
    /** The share of the pooled moments. */
    private static final float POOLED = 0.15f;

    private static final int STEPS = 8;

    /** One target's terms: their inputs both ways round, and their second derivatives. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Own(SignMatrix byTerm, SignMatrix byInput, float[] weights) {}

    private final Parameters parameters;
    private final Kronecker kronecker;
    private final Workers workers;
    private final List<Own> owns;

    Refinement(Parameters parameters, Kronecker kronecker, List<Terms> terms, long samples, Workers workers) {
        this.parameters = parameters;
        this.kronecker = kronecker;
        this.workers = workers;
        owns = workers.map(terms.size(), target -> own(terms.get(target).kept(), samples));
    }

    private Own own(List<Term> terms, long samples) {
        int spins = parameters.spins();
        SignMatrix inputs = new SignMatrix(terms.size(), spins + 1);
        float[] weights = new float[terms.size()];
        for (int row = 0; row < weights.length; row++) {
            Term term = terms.get(row);
            weights[row] = (1 - POOLED) * term.weight() / samples;
            for (int word = 0; word * Long.SIZE < spins; word++) {
                long present = -1L >>> -Math.min(Long.SIZE, spins - word * Long.SIZE);
                inputs.set(row, word, ~term.word(word) & present);
            }
        }
        return new Own(inputs, inputs.transposed(), weights);
    }

    UnaryOperator<double[]> inverse(double ridge) {
        UnaryOperator<double[]> guide = kronecker.inverse(ridge);
        return gradient -> {
            double[] solution = new double[gradient.length];
            double[] residual = gradient.clone();
            double[] direction = new double[gradient.length];
            double previous = 1;
            for (int step = 0; step < STEPS; step++) {
                double[] guided = guide.apply(residual);
                double size = dot(residual, guided);
                Vectors.add(guided, size / previous, direction);
                direction = guided;
                double[] image = times(direction);
                Vectors.add(image, ridge, direction);
                double length = size / dot(direction, image);
                if (!(length > 0 && Double.isFinite(length))) { // solved, or flat without a ridge
                    return step == 0 ? direction : solution;
                }
                Vectors.add(solution, length, direction);
                Vectors.add(residual, -length, image);
                previous = size;
            }
            return solution;
        };
    }

    private double[] times(double[] direction) {
        FloatMatrix weights = kronecker.matrix(direction);
        FloatMatrix image = kronecker.timesMoments(weights);
        workers.forEach(owns.size(), target -> {
            Own own = owns.get(target);
            int at = target * image.stride;
            float[] fields = own.byInput().combineRows(weights.values, at, weights.columns);
            for (int term = 0; term < own.weights().length; term++) {
                fields[term] *= own.weights()[term];
            }
            float[] sums = own.byTerm().combineRows(fields, 0, own.weights().length);
            float pooled = (float) (POOLED * kronecker.curvature(target));
            for (int input = 0; input < image.columns; input++) {
                image.values[at + input] = pooled * image.values[at + input] + sums[input];
            }
        });
        double[] result = new double[direction.length];
        for (int target = 0; target < owns.size(); target++) {
            int[] indices = parameters.of(target);
            for (int input = 0; input < image.columns; input++) {
                if (input != target) {
                    result[indices[input]] += image.get(target, input);
                }
            }
        }
        return result;
    }
}
