package org.lodestone.bench;

import java.util.concurrent.TimeUnit;
import org.lodestone.clusters.Labeller;
import org.lodestone.image.BitPlane;
import org.lodestone.lattice.Algorithm;
import org.lodestone.lattice.Couplings;
import org.lodestone.lattice.Lattice;
import org.lodestone.lattice.Sampler;
import org.lodestone.stats.Seed;
import org.lodestone.synth.IsingImages;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One sweep of 256 × 256 spins. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {
            "--add-modules=jdk.incubator.vector",
            "-XX:ObjectAlignmentInBytes=64",
            "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"
        })
public class LatticeBenchmark {
    private final Sampler critical = start(Algorithm.CLUSTER, Couplings.CRITICAL);
    private final Sampler frustrated = start(Algorithm.HEAT_BATH, new Couplings(0.2, 0.09, 0.04, -0.004, 0.05));
    private final BitPlane plane =
            IsingImages.critical(1, 256, new Seed(0)).image(0).layer(1);
    private final Labeller labeller = new Labeller();

    private static Sampler start(Algorithm algorithm, Couplings couplings) {
        Lattice lattice = new Lattice(256, couplings);
        return algorithm.start(lattice, lattice.aligned(), new Seed(0));
    }

    @Benchmark
    public void clusterSweep() {
        critical.sweep();
    }

    @Benchmark
    public void heatBathSweep() {
        frustrated.sweep();
    }

    @Benchmark
    public int[] clusterSizes() {
        labeller.label(plane);
        return labeller.sizes();
    }
}
