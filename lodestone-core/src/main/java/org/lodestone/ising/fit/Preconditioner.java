package org.lodestone.ising.fit;

import java.util.function.UnaryOperator;

/** A likeness of the Hessian H of an {@link Objective}. The closer it is, the fewer passes a descent takes. */
@FunctionalInterface
public interface Preconditioner {
    /** Roughly the inverse of H + ridge: a positive definite map that returns a new array. */
    UnaryOperator<double[]> inverse(double ridge);

    /** Whether it is close enough for Newton's method, and cheap enough to renew at every step. */
    default boolean suitsNewton() {
        return false;
    }

    /**
     * Whether it has the size of the Hessian as well as its shape. If so, a step that overshoots shows that it is out
     * of date. If not, the descent finds a factor for it.
     */
    default boolean isToScale() {
        return suitsNewton();
    }
}
