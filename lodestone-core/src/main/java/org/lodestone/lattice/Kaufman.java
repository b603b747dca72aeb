package org.lodestone.lattice;

import java.util.Optional;

/**
 * The exact energy and specific heat per spin of a finite periodic lattice with only a nearest-neighbour coupling. They
 * are derivatives of Kaufman's partition function, in the form that Ferdinand and Fisher use:
 *
 * <pre>Z = ½ (2 sinh 2J)^(mn/2) Σ Π_k 2 f(m γ_k / 2),   cosh γ_k = cosh 2J coth 2J − cos(πk / n),</pre>
 *
 * where the four terms take f = cosh or sinh and k odd or even below 2n, and γ_0 = 2J + ln tanh J keeps its sign.
 */
public record Kaufman(double energy, double heat) {
    /** Outside these couplings the terms cancel or overflow in double precision. */
    private static final double WEAKEST = 1e-3;

    private static final double STRONGEST = 10;

    /** A function of J with its first two derivatives. */
    private record Jet(double value, double slope, double bend) {
        static final Jet ZERO = new Jet(0, 0, 0);
        static final Jet ONE = new Jet(1, 0, 0);

        Jet plus(double factor, Jet other) {
            return new Jet(value + factor * other.value, slope + factor * other.slope, bend + factor * other.bend);
        }

        Jet times(Jet other) {
            return new Jet(
                    value * other.value,
                    slope * other.value + value * other.slope,
                    bend * other.value + 2 * slope * other.slope + value * other.bend);
        }

        /** The chain rule, given an outer function's value and derivatives here. */
        Jet through(double f, double first, double second) {
            return new Jet(f, first * slope, second * slope * slope + first * bend);
        }

        /** exp(factor · this). */
        Jet exp(double factor) {
            double exp = Math.exp(factor * value);
            return through(exp, factor * exp, factor * factor * exp);
        }

        Jet log() {
            return through(Math.log(value), 1 / value, -1 / (value * value));
        }

        Jet acosh() {
            double root = Math.sqrt((value - 1) * (value + 1));
            return through(Math.log(value + root), 1 / root, -value / (root * root * root));
        }
    }

    /** Empty if the lattice has other couplings, a field or frustration, or if |J1| is outside 0.001 to 10. */
    public static Optional<Kaufman> of(Lattice lattice) {
        double j = Math.abs(lattice.couplings().j1());
        if (!lattice.couplings().isNearest() || lattice.isFrustrated() || j < WEAKEST || j > STRONGEST) {
            return Optional.empty();
        }
        Jet logZ = logPartition(j, lattice.width(), lattice.height());
        return Optional.of(new Kaufman(-j * logZ.slope / lattice.spins(), j * j * logZ.bend / lattice.spins()));
    }

    /** Up to a constant. Each factor is split into exp(m |γ| / 2) and a number near 1, so that nothing overflows. */
    private static Jet logPartition(double j, int m, int n) {
        Jet logSinh = new Jet(Math.sinh(2 * j), 2 * Math.cosh(2 * j), 4 * Math.sinh(2 * j)).log();
        Jet coshCoth = logSinh.exp(1).plus(1, logSinh.exp(-1));
        double tanh = Math.tanh(j);
        Jet gammaZero =
                new Jet(2 * j, 2, 0).plus(1, new Jet(tanh, 1 - tanh * tanh, -2 * tanh * (1 - tanh * tanh)).log());
        double sign = gammaZero.value < 0 ? -1 : 1;
        Jet[] exponent = {Jet.ZERO, Jet.ZERO};
        Jet[] cosh = {Jet.ONE, Jet.ONE};
        Jet[] sinh = {Jet.ZERO.plus(sign, Jet.ONE), Jet.ONE};
        for (int k = 0; k < 2 * n; k++) {
            Jet gamma = k == 0
                    ? Jet.ZERO.plus(sign, gammaZero)
                    : coshCoth.plus(-Math.cos(Math.PI * k / n), Jet.ONE).acosh();
            exponent[k % 2] = exponent[k % 2].plus(m / 2.0, gamma);
            cosh[k % 2] = cosh[k % 2].times(Jet.ONE.plus(1, gamma.exp(-m)));
            sinh[k % 2] = sinh[k % 2].times(Jet.ONE.plus(-1, gamma.exp(-m)));
        }
        Jet even =
                cosh[0].plus(1, sinh[0]).times(exponent[0].plus(-1, exponent[1]).exp(1));
        return cosh[1].plus(1, sinh[1]).plus(1, even).log().plus(1, exponent[1]).plus(m / 2.0 * n, logSinh);
    }
}
