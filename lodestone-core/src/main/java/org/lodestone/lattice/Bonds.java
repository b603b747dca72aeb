package org.lodestone.lattice;

import java.util.Arrays;

/**
 * The Fortuin–Kasteleyn bonds of one coupling J. Given the spins, each link that is satisfied holds a bond with
 * probability p = 1 − exp(−2|J|), independently of the others.
 *
 * <p>The bonds of the last update are still a fair draw for the new spins. So, instead of being drawn afresh, each link
 * proposes to change and accepts by Metropolis' rule. That costs the same and keeps the same distribution, but pushes the
 * number of bonds, which is the slow mode of Swendsen–Wang, to the far side of its mean.
 */
final class Bonds {
    /** At p = ½ every change would be accepted, and the chain could not reach every state. So near it, bonds are drawn afresh. */
    private static final double NEAR_HALF = 0.03;

    private final long[] words;
    private final double p;
    private final Chance afresh;
    private final Chance again;

    Bonds(double coupling, int length, RandomWords random) {
        words = new long[length];
        p = -StrictMath.expm1(-2 * Math.abs(coupling));
        afresh = new Chance(p, random);
        again = new Chance(p > 0.5 ? 2 - 1 / p : p / (1 - p), random);
    }

    /** A bit for each site whose link holds a bond. */
    long[] words() {
        return words;
    }

    /** For spins that did not come from the last bonds. */
    void draw(long[] satisfied) {
        Arrays.fill(words, 0);
        thin(satisfied, 0, afresh);
    }

    /** For spins that came from flipping clusters of the last bonds. */
    void redraw(long[] satisfied) {
        if (Math.abs(p - 0.5) < NEAR_HALF) {
            draw(satisfied);
        } else {
            thin(satisfied, p > 0.5 ? -1 : 0, again);
        }
    }

    /** If bonds are likely, a vacant link is sure to gain one; if not, a bond is sure to go. The rest is chance. */
    private void thin(long[] satisfied, long likely, Chance chance) {
        for (int word = 0; word < words.length; word++) {
            long vacant = ~words[word];
            words[word] = (satisfied[word] & vacant & likely) | chance.keep(satisfied[word] & (vacant ^ likely));
        }
    }
}
