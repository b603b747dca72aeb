package org.lodestone.ising.fit;

import java.util.function.IntPredicate;

/** A convex function of the parameters: the mean over some samples of what a {@link Method} minimises. */
interface Loss extends Objective {
    @Override
    Curvature curvature(double[] theta);

    /** The same loss over some groups of the samples. */
    Loss over(IntPredicate groups);

    long samples();
}
