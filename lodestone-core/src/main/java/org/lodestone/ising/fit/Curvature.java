package org.lodestone.ising.fit;

import java.util.function.IntPredicate;
import org.ejml.data.DMatrixRMaj;

/** What is known of the Hessian of a {@link Loss} at one point. */
interface Curvature extends Preconditioner {
    /** What some groups contribute to the Hessian, when the parameters of each class move together. */
    DMatrixRMaj hessian(Classes classes, IntPredicate groups);
}
