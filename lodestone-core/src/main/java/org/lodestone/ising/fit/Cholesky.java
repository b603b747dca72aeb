package org.lodestone.ising.fit;

import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** Solves systems in a Hessian that is small enough to hold. */
public final class Cholesky {
    private Cholesky() {}

    /** The inverse of H + shift. Where rounding has left H short of positive, the shift grows until it is. */
    public static UnaryOperator<double[]> inverse(DMatrixRMaj hessian, double shift) {
        int size = hessian.numRows;
        LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
        for (double share = 1e-7; share < 1e3; share *= 10) {
            DMatrixRMaj shifted = hessian.copy();
            for (int i = 0; i < size; i++) {
                shifted.add(i, i, shift + share * hessian.get(i, i) + Float.MIN_NORMAL);
            }
            if (solver.setA(shifted)) {
                return gradient -> {
                    DMatrixRMaj solution = new DMatrixRMaj(size, 1);
                    solver.solve(new DMatrixRMaj(gradient), solution);
                    return solution.data;
                };
            }
        }
        throw new IllegalStateException("a Hessian is not positive");
    }
}
