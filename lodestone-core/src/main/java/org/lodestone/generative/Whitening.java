package org.lodestone.generative;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lodestone.ising.fit.FloatMatrix;
import org.lodestone.study.Workers;

/**
 * The inverse of the spins' matrix of second moments, with a ghost spin that is always up. Neighbouring pixels are so
 * alike that a plain gradient is nearly all in one direction; this puts the directions on one footing.
 */
public final class Whitening {
    private final FloatMatrix inverse;

    /** The damping is added to every variance, and so bounds the step in directions where the spins never vary. */
    public Whitening(Correlations moments, double damping) {
        int spins = moments.spins();
        DMatrixRMaj matrix = new DMatrixRMaj(spins + 1, spins + 1);
        for (int i = 0; i <= spins; i++) {
            for (int j = 0; j <= spins; j++) {
                matrix.set(i, j, moments.withGhost(i, j) + (i == j ? damping : 0));
            }
        }
        CommonOps_DDRM.invertSPD(matrix, matrix);
        inverse = new FloatMatrix(spins + 1, spins + 1);
        for (int i = 0; i <= spins; i++) {
            for (int j = 0; j <= spins; j++) {
                inverse.set(i, j, matrix.get(i, j));
            }
        }
    }

    /** Whitens each column of a matrix, and returns them as rows. */
    public FloatMatrix columnsToRows(FloatMatrix matrix, Workers workers) {
        return matrix.transposeTimes(inverse, workers);
    }
}
