package org.lodestone.layers;

import java.util.Arrays;
import org.lodestone.stats.Minimum;

/** The least-squares fit of M = (λc − λ*)^β / C before λc, and 0 beyond it. */
record PowerLaw(double lambdaC, double beta, double c, double misfit) {
    static final double LEAST_BETA = 0.01;
    static final double MOST_BETA = 1;

    /** With a small β, even this gap between λc and a point gives that point a visible M. */
    private static final double LEAST_GAP = 1e-14;

    /**
     * The misfit has a kink wherever λc crosses a point, and the best λc often sits on one, so each stretch between
     * points is searched by itself, on a logarithmic scale from its start. The last stretch is one layer long.
     */
    static PowerLaw fit(double[] star, double[] m) {
        double[] kinks = Arrays.stream(star).distinct().sorted().toArray();
        PowerLaw best = fitAfter(kinks[kinks.length - 1], 1, star, m);
        for (int k = kinks.length - 2; k >= 0 && squaresBeyond(kinks[k], star, m) < best.misfit; k--) {
            PowerLaw other = fitAfter(kinks[k], Math.max(LEAST_GAP, kinks[k + 1] - kinks[k]), star, m);
            best = other.misfit < best.misfit ? other : best;
        }
        return best;
    }

    /** Whether β is held by the range that was searched, not by the data. */
    boolean atLimit() {
        return beta <= LEAST_BETA || beta >= MOST_BETA;
    }

    /** The misfit of the points past a kink, which no λc before the next kink can improve on. */
    private static double squaresBeyond(double kink, double[] star, double[] m) {
        double sum = 0;
        for (int i = 0; i < star.length; i++) {
            sum += star[i] > kink ? m[i] * m[i] : 0;
        }
        return sum;
    }

    private static PowerLaw fitAfter(double kink, double stretch, double[] star, double[] m) {
        Minimum logGap = Minimum.search(
                u -> fitAt(kink, Math.exp(u), star, m).misfit, Math.log(LEAST_GAP), Math.log(stretch), 8, 0.01);
        return fitAt(kink, Math.exp(logGap.at()), star, m);
    }

    private static PowerLaw fitAt(double kink, double gap, double[] star, double[] m) {
        double[] logDistance = new double[star.length];
        for (int i = 0; i < star.length; i++) {
            logDistance[i] = Math.log(Math.max(0, kink - star[i] + gap));
        }
        Minimum beta =
                Minimum.search(b -> scaled(kink + gap, b, logDistance, m).misfit, LEAST_BETA, MOST_BETA, 3, 2e-4);
        return scaled(kink + gap, beta.at(), logDistance, m);
    }

    /** C has a closed form once the shape is known. */
    private static PowerLaw scaled(double lambdaC, double beta, double[] logDistance, double[] m) {
        double overlap = 0;
        double size = 0;
        double squares = 0;
        for (int i = 0; i < m.length; i++) {
            double shape = Math.exp(beta * logDistance[i]);
            overlap += shape * m[i];
            size += shape * shape;
            squares += m[i] * m[i];
        }
        return new PowerLaw(lambdaC, beta, size / overlap, squares - overlap * overlap / size);
    }
}
