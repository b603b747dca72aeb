package org.lodestone.ising.fit;

import java.util.function.IntPredicate;

/** A convex function of the parameters: the mean over some samples of what a {@link Method} minimises. */
interface Loss extends Objective {
    @Override
    Curvature curvature(double[] theta);

    /** The same loss over some groups of the samples. */
    Loss over(IntPredicate groups);

    /** The gradient of the loss over one group at θ, which must be the point evaluated last. Any thread may ask. */
    default double[] gradientOf(int group, double[] theta) {
        double[] gradient = new double[theta.length];
        over(other -> other == group).evaluate(theta, gradient);
        return gradient;
    }

    long samples();
}
