package org.lodestone.generative.lattice;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.lodestone.generative.Alphabet;
import org.lodestone.generative.chain.LatticeChain;
import org.lodestone.ising.fit.Cholesky;
import org.lodestone.ising.fit.FloatMatrix;
import org.lodestone.stats.Seed;

/**
 * How fast a layer's moments move when its parameters are changed: by detailed balance, a sweep moves them by H δθ,
 * where H is half the mean of Δ Δᵀ over visits, and Δ is what the visit changed. Unlike the equilibrium covariance, H
 * stays finite at a phase transition, and a few thousand flips measure it.
 */
final class Response {
    private static final int FLIPS = 3000;
    private static final int MOST_VISITS = 500_000;

    /** Every visit has this chance to count as a flip, so that the fields of spins that never flip are bounded too. */
    private static final double LEAST_CHANCE = 0.0005;

    /** Added to the diagonal, as a share of its mean. */
    private static final double DAMPING = 0.01;

    /** The most that a remedy changes the log-odds of a typical flip. */
    private static final double LONGEST = 1;

    private final UnaryOperator<double[]> inverse;
    private final double flipRate;

    private Response(UnaryOperator<double[]> inverse, double flipRate) {
        this.inverse = inverse;
        this.flipRate = flipRate;
    }

    /** The ridge is added for the far couplings. */
    static Response of(Features features, int layer, double ridge, Canvas canvas, Seed seed) {
        UniformRandomProvider random = seed.random();
        Alphabet alphabet = canvas.stencil.stack().alphabet();
        int count = features.count();
        FloatMatrix changes = new FloatMatrix(FLIPS, count);
        int flips = 0;
        int visits = 0;
        for (; flips < FLIPS && visits < MOST_VISITS; visits++) {
            LatticeChain chain = canvas.chains.get(random.nextInt(canvas.chains.size()));
            int x = random.nextInt(canvas.side);
            int y = random.nextInt(canvas.side);
            int digit = alphabet.digit(chain.spin(layer, x, y));
            float next = alphabet.spin((digit + random.nextInt(1, alphabet.base())) % alphabet.base());
            if (random.nextDouble() < LEAST_CHANCE + 1 / (1 + StrictMath.exp(-chain.gain(layer, x, y, next)))) {
                double[] change = features.change(chain, x, y, next);
                for (int k = 0; k < count; k++) {
                    changes.set(flips, k, change[k]);
                }
                flips++;
            }
        }
        FloatMatrix sums = changes.transposeTimes(changes, canvas.workers);
        DMatrixRMaj matrix = new DMatrixRMaj(count, count);
        for (int k = 0; k < count * count; k++) {
            matrix.set(k, sums.get(k / count, k % count) / (2.0 * visits));
        }
        double damping = DAMPING * CommonOps_DDRM.trace(matrix) / count;
        IntStream.range(0, count).filter(features::isFar).forEach(k -> matrix.add(k, k, ridge));
        return new Response(Cholesky.inverse(matrix, damping), (double) flips / visits);
    }

    /** The change of the parameters that would close a gap in the moments in one sweep, shortened if it is drastic. */
    double[] remedy(double[] gap) {
        double[] remedy = inverse.apply(gap);
        double square = 0;
        for (int k = 0; k < gap.length; k++) {
            square += remedy[k] * gap[k];
        }
        double scale = Math.min(1, LONGEST * Math.sqrt(2 * flipRate / square));
        Arrays.setAll(remedy, k -> scale * remedy[k]);
        return remedy;
    }
}
