package org.lodestone.generative.lattice;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.generative.ChainTrace;
import org.lodestone.generative.Correlations;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stencil;
import org.lodestone.generative.chain.LatticeChain;
import org.lodestone.generative.check.Lags;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;
import org.lodestone.study.Progress;
import org.lodestone.study.Workers;

/** A few lattices that are swept side by side, with the moments of whichever layer is being drawn. */
public final class Canvas {
    private static final int TRACE_STEPS = 200;

    final Stencil stencil;
    final int side;
    final List<LatticeChain> chains;
    final Workers workers;

    /** For each chain, the layers that are finished. */
    private final List<List<Lags>> above;

    public Canvas(Stencil stencil, int side, int count, Seed seed, Workers workers) {
        this.stencil = stencil;
        this.side = side;
        this.workers = workers;
        chains = workers.map(
                count,
                chain -> new LatticeChain(stencil, side, seed.derive(chain).random()));
        above = workers.map(count, _ -> new ArrayList<>());
    }

    /** Sweeps a layer given those above it, which must be finished, and measures its moments. */
    public Correlations advance(Magnet magnet, int layer, int sweeps) {
        return Correlations.pooled(workers.map(chains.size(), index -> {
            LatticeChain chain = chains.get(index);
            chain.use(magnet, layer, layer + 1);
            chain.sweep(sweeps);
            List<Lags> layers = new ArrayList<>(above.get(index));
            while (layers.size() <= layer) {
                layers.add(new Lags(chain.withMargin(layers.size()), 1, stencil));
            }
            above.get(index).addAll(layers.subList(above.get(index).size(), layer));
            return Lags.correlations(layers, layer, stencil);
        }));
    }

    /** Runs some layers under fixed couplings, and follows them through the second half of the sweeps. */
    ChainTrace run(Magnet magnet, int from, int to, int sweeps, Progress.Task task) {
        int traced = Math.ceilDiv(sweeps, 2);
        int apart = Math.ceilDiv(traced, TRACE_STEPS);
        ChainTrace trace = ChainTrace.blank(chains.size(), traced / apart, apart);
        workers.forEach(chains.size(), index -> {
            LatticeChain chain = chains.get(index);
            chain.use(magnet, from, to);
            for (int left = sweeps - 1; left >= 0; left--) {
                chain.sweep(1);
                if (left % apart == 0 && left / apart < trace.steps()) {
                    trace.set(index, trace.steps() - 1 - left / apart, chain.energy(), chain.magnetization());
                }
                task.advance(to - from);
            }
        });
        return trace;
    }

    List<Image> packed() {
        return workers.map(chains.size(), chain -> chains.get(chain).packed());
    }
}
