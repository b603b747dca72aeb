package org.lodestone.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.generative.Alphabet;
import org.lodestone.generative.Correlations;
import org.lodestone.generative.Digits;
import org.lodestone.generative.Machine;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stencil;
import org.lodestone.generative.chain.Network;
import org.lodestone.generative.check.Columns;
import org.lodestone.generative.dense.Ladder;
import org.lodestone.generative.dense.Partition;
import org.lodestone.generative.flow.Architecture;
import org.lodestone.generative.flow.Flow;
import org.lodestone.generative.lattice.Canvas;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Spins;
import org.lodestone.ising.Window;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sampling, normalising and fitting generative models. bench/generative/generative.py does the same work in NumPy. */
public class GenerativeBenchmark extends Timed {
    private static final Workers WORKERS = Workers.all();
    private static final Seed SEED = new Seed(0);

    /** What the cases share: whether they are small or large. */
    @State(Scope.Benchmark)
    public abstract static class Sized {
        @Param({"small", "large"})
        public String size = "";

        int pick(int small, int large) {
            return size.equals("small") ? small : large;
        }
    }

    /** The first spins of a patch near its critical point, in which every pair is coupled. */
    private static IsingModel patch(int side, int spins) {
        double[] couplings = new double[spins * spins];
        Arrays.setAll(
                couplings, k -> coupling(k / spins % side - k % spins % side, k / spins / side - k % spins / side));
        return new IsingModel(layout(spins), couplings, new double[spins]);
    }

    private static double coupling(int dx, int dy) {
        return dx == 0 && dy == 0 ? 0 : 0.25 / Math.pow(dx * dx + dy * dy, 2);
    }

    private static Layout layout(int spins) {
        return new Layout.Named(Collections.nCopies(spins, ""));
    }

    private static Digits noise(int spins, int base, int count) {
        Alphabet alphabet = new Alphabet(base);
        UniformRandomProvider random = SEED.random();
        Spins.Builder bits = Spins.builder(spins * alphabet.bits(), count);
        for (int k = 0; k < count * spins; k++) {
            bits.bits(k / spins, k % spins * alphabet.bits(), random.nextInt(base), alphabet.bits());
        }
        return Digits.of(layout(spins), alphabet, List.of(bits.build(count).words()));
    }

    /** Chains on 16 or 400 spins. */
    public static class Dense extends Sized {
        Machine machine = Machine.of(patch(1, 1));
        List<Ladder> plain = List.of();
        List<Ladder> tempered = List.of();

        @Setup
        public void setUp() {
            machine = Machine.of(patch(pick(4, 20), pick(16, 400)));
            Network network = new Network(machine);
            List<Double> betas =
                    IntStream.range(0, 16).mapToObj(rung -> 1 - rung / 15.0).toList();
            plain = WORKERS.map(8, chain -> new Ladder(network, Ladder.PLAIN, SEED.derive(chain)));
            tempered = WORKERS.map(8, chain -> new Ladder(network, betas, SEED.derive(chain)));
        }
    }

    private static void step(List<Ladder> ladders, int steps) {
        WORKERS.forEach(ladders.size(), ladder -> {
            for (int step = 0; step < steps; step++) {
                ladders.get(ladder).step();
            }
        });
    }

    /** 25,600 sweeps. */
    @Benchmark
    public void sample(Dense dense) {
        step(dense.plain, 3200);
    }

    /** 25,600 sweeps over ladders of 16 rungs. */
    @Benchmark
    public void temper(Dense dense) {
        step(dense.tempered, 200);
    }

    @Benchmark
    public Partition anneal(Dense dense) {
        return Partition.anneal(dense.machine, 128, 200, SEED, WORKERS);
    }

    /** A machine of 9 or 20 spins with 8 hidden units, and 65,536 samples of 16 or 400 spins. */
    public static class Sums extends Sized {
        Machine machine = Machine.of(patch(1, 1));
        Digits samples = noise(1, 2, 1);

        @Setup
        public void setUp() {
            int spins = pick(9, 20);
            UniformRandomProvider random = SEED.random();
            machine = new Machine(
                    patch(5, spins),
                    Alphabet.BINARY,
                    Stream.generate(() -> new Machine.Unit(
                                    random.doubles(spins, -0.3, 0.3).boxed().toList(), 0))
                            .limit(8)
                            .toList());
            samples = noise(pick(16, 400), 2, 65_536);
        }
    }

    @Benchmark
    public Partition enumeration(Sums sums) {
        return Partition.enumerate(sums.machine, WORKERS);
    }

    @Benchmark
    public Correlations moments(Sums sums) {
        return Columns.correlations(sums.samples, WORKERS);
    }

    /** Passes over 8,192 samples of 16 or 100 spins: with 8 or 32 hidden units, and in base 3 or 5. */
    public static class Passes extends Sized {
        DoubleSupplier hidden = () -> 0;
        DoubleSupplier digits = () -> 0;

        @Setup
        public void setUp() {
            hidden = pass(2, pick(8, 32));
            digits = pass(pick(3, 5), 0);
        }

        private DoubleSupplier pass(int base, int units) {
            Digits samples = noise(pick(16, 100), base, 8192);
            Architecture architecture = new Architecture(samples.layout(), samples.alphabet(), units, true);
            Flow flow = new Flow(architecture, samples, WORKERS);
            double[] theta =
                    SEED.random().doubles(architecture.count(), -0.1, 0.1).toArray();
            return () -> flow.evaluate(theta, new double[theta.length]);
        }
    }

    @Benchmark
    public double hidden(Passes passes) {
        return passes.hidden.getAsDouble();
    }

    @Benchmark
    public double digits(Passes passes) {
        return passes.digits.getAsDouble();
    }

    /** Four lattices: one layer of 60 × 60, or the fourth of a stack of 510 × 510. */
    public static class Stacked extends Sized {
        Supplier<Correlations> step = () -> new Correlations(new double[1], new double[1], 1);

        @Setup
        public void setUp() {
            int layers = pick(1, 4);
            Window.Neighbourhood window = new Window.Neighbourhood(
                    layers, IntStream.rangeClosed(1, layers).boxed().toList(), 3);
            Stencil stencil = Stencil.of(window, Alphabet.BINARY).widened(Stencil.FARTHEST);
            double[] row = stencil.links().stream()
                    .mapToDouble(link -> link.layer() == layers - 1 ? coupling(link.dx(), link.dy()) : 0.001)
                    .toArray();
            Magnet magnet =
                    new Magnet(stencil, new double[layers * row.length], new double[layers]).with(layers - 1, row, 0);
            Canvas canvas = new Canvas(stencil, pick(60, 510), 4, SEED, WORKERS);
            step = () -> canvas.advance(magnet, layers - 1, 2);
        }
    }

    /** A step of a layer's refinement: new fields, two sweeps, and the moments. */
    @Benchmark
    public Correlations steer(Stacked stacked) {
        return stacked.step.get();
    }
}
