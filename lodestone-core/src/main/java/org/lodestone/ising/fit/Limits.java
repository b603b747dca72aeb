package org.lodestone.ising.fit;

import org.lodestone.LodestoneException;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;

/** What cannot be fitted, known before any sample is drawn. */
public final class Limits {
    /** A tied model's Hessian is held whole. */
    private static final int MAX_TIED_COUPLINGS = 3000;

    /** The descent's history, the preconditioner and the gradient's parts, for each ordered pair of spins. */
    private static final int BYTES_PER_PAIR = 240;

    /** The samples, their merged copy, and at worst two bytes of token for each byte. */
    private static final int COPIES = 5;

    private Limits() {}

    /**
     * Refuses a fit that is past a limit.
     *
     * @throws LodestoneException with the reason and the remedy
     */
    public static void check(Layout layout, long samples, Method method) {
        int spins = layout.spins();
        boolean tied = layout instanceof Window.Neighbourhood;
        if (spins > Layout.MAX_SPINS) {
            throw new LodestoneException("a model of " + spins + " spins is past the limit of " + Layout.MAX_SPINS
                    + ". Fit fewer spins: a smaller patch or radius, or fewer layers");
        }
        if (method == Method.EXACT && (tied || spins > Method.MAX_EXACT_SPINS)) {
            throw new LodestoneException("the exact likelihood enumerates the states of up to " + Method.MAX_EXACT_SPINS
                    + " spins, but this model " + (tied ? "is a whole lattice" : "has " + spins)
                    + ". Use the method mpf or pseudolikelihood");
        }
        long pairs = (long) layout.targets() * spins;
        if (tied && pairs / 2 > MAX_TIED_COUPLINGS) {
            throw new LodestoneException("a tied model of about " + pairs / 2 + " couplings is past the limit of "
                    + MAX_TIED_COUPLINGS + ". Use a smaller radius, or fewer layers");
        }
        long bytes = BYTES_PER_PAIR * pairs + samples * (COPIES * Long.BYTES * Spins.stride(spins) + 12);
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap) {
            throw new LodestoneException("fitting " + samples + " samples of " + spins + " spins needs about "
                    + (bytes >> 20) + " MB, but Java's heap has " + (heap >> 20)
                    + " MB. Use fewer samples or spins, or a larger heap (-Xmx)");
        }
    }
}
