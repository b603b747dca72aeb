package org.lodestone.lattice;

import org.lodestone.stats.Minimum;

/**
 * Zandvliet's critical line of the (J1, J2) model, 2e^(−2 J1) + e^(−4 J1) (2 − e^(−4 J2)) = e^(4 J2). It is exact at
 * J2 = 0 and approximate elsewhere: at J2 = J1 it gives 0.186, where the accepted value is 0.19019.
 */
public final class Zandvliet {
    private Zandvliet() {}

    /** The J2 that makes a given J1 critical. The sign of J1 makes no difference. */
    public static double criticalJ2(double j1) {
        double a = Math.exp(-2 * Math.abs(j1));
        return (Math.log(1 + a + Math.sqrt(a * (2 + a))) - 2 * Math.abs(j1)) / 4;
    }

    /** T/Tc: the factor that takes (J1, J2) onto the line. NaN if J2 ≤ −|J1| / 2, where none does. */
    public static double temperatureRatio(double j1, double j2) {
        // The line lies between J2 + |J1| / 2 = 0 and ½, and the ray meets it once.
        double strength = j2 + Math.abs(j1) / 2;
        return strength > 0
                ? Minimum.search(f -> Math.abs(criticalJ2(f * j1) - f * j2), 0, 0.5 / strength, 8, 1e-10 / strength)
                        .at()
                : Double.NaN;
    }
}
