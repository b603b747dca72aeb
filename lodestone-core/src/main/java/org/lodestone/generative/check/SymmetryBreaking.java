package org.lodestone.generative.check;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.generative.ChainTrace;
import org.lodestone.generative.Digits;
import org.lodestone.generative.Machine;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.chain.DenseChain;
import org.lodestone.generative.chain.LatticeChain;
import org.lodestone.generative.chain.Network;
import org.lodestone.image.Image;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/**
 * What single-spin dynamics do in a model with no fields (Saremi, "Symmetry Breaking"). The model gives an image and its
 * negative the same probability, but a chain from a random start settles into one of the two and, if the model is
 * ordered and large, stays there.
 *
 * @param trace from the start of each chain
 * @param images where each chain ended; empty for spins with no geometry
 */
public record SymmetryBreaking(ChainTrace trace, List<Image> images) implements Serializable {
    private static final int CHAINS = 12;
    private static final int STEPS = 200;
    private static final int SWEEPS_APART = 10;
    private static final int SIDE = 32;

    /** Of a fully connected model. */
    public static SymmetryBreaking of(Machine machine, Seed seed, Workers workers) {
        Network network = new Network(machine);
        ChainTrace trace = ChainTrace.blank(CHAINS, STEPS, SWEEPS_APART);
        Digits ends = Digits.of(machine.layout(), machine.alphabet(), workers.map(CHAINS, index -> {
            DenseChain chain = new DenseChain(network, seed.derive(index).random());
            for (int step = 0; step < STEPS; step++) {
                trace.set(index, step, chain.energy() / machine.spins(), chain.magnetization());
                for (int sweep = 0; sweep < SWEEPS_APART; sweep++) {
                    chain.sweep(1);
                }
            }
            Spins.Builder end =
                    Spins.builder(machine.spins() * machine.alphabet().bits(), 1);
            chain.record(end, 0);
            return end.build(1).words();
        }));
        return new SymmetryBreaking(
                trace,
                IntStream.range(0, machine.layout() instanceof Window ? CHAINS : 0)
                        .mapToObj(ends::image)
                        .toList());
    }

    /** Of a tied model as it was fitted, on lattices small enough for one domain to take over. */
    public static SymmetryBreaking of(Magnet magnet, Seed seed, Workers workers) {
        ChainTrace trace = ChainTrace.blank(CHAINS, STEPS, SWEEPS_APART);
        int side = Math.max(SIDE, 2 * magnet.stencil().reach() + 1);
        return new SymmetryBreaking(trace, workers.map(CHAINS, index -> {
            LatticeChain chain =
                    new LatticeChain(magnet.stencil(), side, seed.derive(index).random());
            chain.use(magnet, 0, magnet.stack().size());
            for (int step = 0; step < STEPS; step++) {
                trace.set(index, step, chain.energy(), chain.magnetization());
                chain.sweep(SWEEPS_APART);
            }
            return magnet.stack().unpack(chain.packed());
        }));
    }

    /** +1 or −1 if a chain's magnetisation kept that sign through the second half of the run, and otherwise 0. */
    public int settled(int chain) {
        double[] late = Arrays.copyOfRange(trace.magnetizations().get(chain), trace.steps() / 2, trace.steps());
        return Arrays.stream(late).allMatch(m -> m > 0)
                ? 1
                : Arrays.stream(late).allMatch(m -> m < 0) ? -1 : 0;
    }

    /** How many chains settled so. */
    public long count(int sign) {
        return IntStream.range(0, trace.chains())
                .filter(chain -> settled(chain) == sign)
                .count();
    }
}
