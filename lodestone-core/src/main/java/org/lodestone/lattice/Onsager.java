package org.lodestone.lattice;

/** The infinite square lattice with a nearest-neighbour coupling J of either sign and no field, solved exactly. */
public final class Onsager {
    /** ln(1 + √2) / 2. */
    public static final double CRITICAL_COUPLING = StrictMath.log(1 + Math.sqrt(2)) / 2;

    /** Nearer than this to the critical point, the distance from it is rounding error. */
    private static final double AT_CRITICAL = 1e-12;

    /** The complete elliptic integrals K and K − E, from the arithmetic–geometric mean. */
    private record Elliptic(double first, double excess) {
        static Elliptic of(double coupling) {
            double a = 1;
            double b = Math.max(AT_CRITICAL, Math.abs(complement(coupling)));
            double modulus = 2 * Math.tanh(2 * coupling) / Math.cosh(2 * coupling);
            double sum = modulus * modulus / 2;
            for (double weight = 1; a - b > 1e-15 * a; weight *= 2) {
                double gap = (a - b) / 2;
                sum += weight * gap * gap;
                b = Math.sqrt(a * b);
                a -= gap;
            }
            return new Elliptic(Math.PI / (2 * a), sum * Math.PI / (2 * a));
        }
    }

    private Onsager() {}

    /** The complementary modulus, with a sign: it passes through 0 at the critical point. */
    private static double complement(double coupling) {
        double tanh = Math.tanh(2 * coupling);
        return 2 * tanh * tanh - 1;
    }

    private static double bracket(double coupling) {
        return Math.PI / 2 + complement(coupling) * Elliptic.of(coupling).first;
    }

    private static double scale(double coupling) {
        return coupling == 0 ? 0 : coupling / Math.tanh(2 * coupling);
    }

    /** The energy per spin, with the temperature absorbed: −2J ⟨σσ′⟩. */
    public static double energy(double coupling) {
        return -2 / Math.PI * scale(coupling) * bracket(coupling);
    }

    /** The specific heat per spin, which is infinite at the critical point. */
    public static double heat(double coupling) {
        if (Math.abs(complement(coupling)) < AT_CRITICAL) {
            return Double.POSITIVE_INFINITY;
        }
        return 4
                / Math.PI
                * Math.pow(scale(coupling), 2)
                * (Elliptic.of(coupling).excess - (1 - complement(coupling)) / 2 * bracket(coupling));
    }

    /** Yang's spontaneous magnetisation, (1 − sinh⁻⁴ 2J)^⅛ in the ordered ferromagnet and 0 elsewhere. */
    public static double magnetization(double coupling) {
        return coupling < CRITICAL_COUPLING + AT_CRITICAL
                ? 0
                : Math.pow(1 - Math.pow(Math.sinh(2 * coupling), -4), 0.125);
    }
}
