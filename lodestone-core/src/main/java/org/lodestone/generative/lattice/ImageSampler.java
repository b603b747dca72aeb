package org.lodestone.generative.lattice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Refine;
import org.lodestone.generative.Stencil;
import org.lodestone.generative.chain.LatticeChain;
import org.lodestone.generative.check.Check;
import org.lodestone.generative.check.Profile;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/**
 * Draws whole images from a tied model, four lattices at a time.
 *
 * <pre>{@code
 * ImageSampler.Result result = ImageSampler.DEFAULT.draw(magnet, profile, Refine.AUTO, seed, workers);
 * Ensemble images = result.lattices().cut(256, 256);
 * }</pre>
 *
 * @param side that of each periodic lattice
 * @param sweeps under fixed couplings: from a random start, or after a layer's refinement
 * @param steps the most in each layer's refinement
 */
public record ImageSampler(int side, int sweeps, int steps) {
    public static final int LATTICES = 4;

    /** Large enough for the rare, bright regions of a photograph's top layers. */
    public static final ImageSampler DEFAULT = new ImageSampler(512, 200, 400);

    /** Enough to show a model in the wrong phase, at a small share of the cost. */
    private static final ImageSampler TRIAL = new ImageSampler(128, 400, 0);

    /**
     * The first lattices, and how they compare with the data.
     *
     * @param checks that of the model as given, and then that of the refined one, if it was; empty if there is no data
     */
    public record Result(Lattices lattices, List<Check> checks) {
        public boolean isRefined() {
            return checks.size() > 1;
        }
    }

    /** The least side that a model can be drawn at. */
    public static int leastSide(Stencil stencil) {
        return Math.max(8, 2 * stencil.reach() + 1);
    }

    /** The memory that drawing takes. */
    public long bytes(Stencil stencil) {
        long shifted = (long) side * side * stencil.stack().packedDepth() * (2 * stencil.reach() + 1) / Byte.SIZE;
        return LATTICES * (LatticeChain.bytes(stencil, side) + shifted);
    }

    /** A quick check on small lattices. */
    public static Check trial(Magnet magnet, Profile data, Seed seed, Workers workers) {
        return TRIAL.plain(magnet, seed.derive("trial"), workers).check(data, seed, workers);
    }

    /** Without the data's profile there is no check, and no refinement. */
    public Result draw(Magnet magnet, @Nullable Profile data, Refine refine, Seed seed, Workers workers) {
        if (data == null) {
            return new Result(plain(magnet, seed, workers), List.of());
        }
        Check given = refine == Refine.NEVER ? null : trial(magnet, data, seed, workers);
        if (given == null || (refine == Refine.AUTO && given.agrees())) {
            Lattices lattices = plain(magnet, seed, workers);
            given = lattices.check(data, seed, workers);
            if (refine == Refine.NEVER || given.agrees()) {
                return new Result(lattices, List.of(given));
            }
        }
        Lattices lattices = steered(magnet, data, seed, workers);
        return new Result(lattices, List.of(given, lattices.check(data, seed, workers)));
    }

    /** More lattices, made as those of an earlier result were. Give each batch its own seed. */
    public Lattices more(Result earlier, Seed seed, Workers workers) {
        Magnet magnet = earlier.lattices().magnet();
        return earlier.isRefined()
                ? steered(magnet, earlier.checks().getFirst().data(), seed, workers)
                : plain(magnet, seed, workers);
    }

    private Lattices plain(Magnet magnet, Seed seed, Workers workers) {
        return workers.checkpoints()
                .remember("lattices", () -> Lattices.of(magnet, canvas(magnet, seed, workers), sweeps));
    }

    private Lattices steered(Magnet magnet, Profile data, Seed seed, Workers workers) {
        return workers.checkpoints()
                .remember(
                        "refined-lattices",
                        () -> Lattices.steered(
                                magnet,
                                data.correlations(),
                                canvas(magnet, seed, workers),
                                steps,
                                sweeps,
                                seed.derive("steering")));
    }

    private Canvas canvas(Magnet magnet, Seed seed, Workers workers) {
        return new Canvas(magnet.stencil(), side, LATTICES, seed, workers);
    }
}
