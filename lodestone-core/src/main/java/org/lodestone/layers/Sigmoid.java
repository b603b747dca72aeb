package org.lodestone.layers;

import org.lodestone.stats.Minimum;

/** The curve A = 1 / (1 + exp(λ_A − λ*)). */
final class Sigmoid {
    /** How far outside the layers the centre is looked for. */
    private static final int MARGIN = 4;

    private Sigmoid() {}

    static double at(double centre, double star) {
        return 1 / (1 + Math.exp(centre - star));
    }

    /** The least-squares λ_A; NaN if the points do not rise through it, so that the best lies out of range. */
    static double centre(double[] star, double[] a, int depth) {
        double centre = Minimum.search(c -> misfit(c, star, a), -MARGIN, depth + MARGIN, depth + 2 * MARGIN, 1e-6)
                .at();
        return centre > -MARGIN && centre < depth + MARGIN ? centre : Double.NaN;
    }

    private static double misfit(double centre, double[] star, double[] a) {
        double sum = 0;
        for (int i = 0; i < star.length; i++) {
            double residual = at(centre, star[i]) - a[i];
            sum += residual * residual;
        }
        return sum;
    }
}
