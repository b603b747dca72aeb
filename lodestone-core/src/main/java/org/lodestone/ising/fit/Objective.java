package org.lodestone.ising.fit;

/** A smooth function of some parameters θ, for a {@link Descent} to minimise. */
@FunctionalInterface
public interface Objective {
    /** Returns the value at θ and fills in the gradient, in one pass over the data. */
    double evaluate(double[] theta, double[] gradient);

    /** What is known of the second derivatives at θ, which is the point evaluated last. By default, nothing. */
    default Preconditioner curvature(double[] theta) {
        return _ -> double[]::clone;
    }
}
