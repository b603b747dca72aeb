package org.lodestone.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;
import org.lodestone.spectrum.CorrelationStatistic;
import org.lodestone.spectrum.RingSums;
import org.lodestone.spectrum.Signal;
import org.lodestone.spectrum.SpectrumStatistic;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The work that the layers, spectra and correlations do on one image, on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {
            "--add-modules=jdk.incubator.vector",
            "-XX:ObjectAlignmentInBytes=64",
            "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"
        })
public class ImageBenchmark {
    private final Image image = DeadLeaves.ensemble(1, 1532, 1024, new Seed(0)).image(0);
    private final SpectrumStatistic spectrum = new SpectrumStatistic(List.of(new Signal.Layer(6)));
    private final CorrelationStatistic correlations = new CorrelationStatistic(image.depth());

    /** A new image each time, since an image keeps its histogram. */
    @Benchmark
    public Histogram histogram() {
        return Image.wrap(image.width(), image.height(), image.depth(), image.pixels())
                .histogram();
    }

    @Benchmark
    public BitPlane packOneLayer() {
        return image.layer(6);
    }

    @Benchmark
    public RingSums spectrumOfOneLayer() {
        RingSums sums = spectrum.empty();
        spectrum.measure(sums, image, 0);
        return sums;
    }

    @Benchmark
    public CorrelationStatistic.Pairs correlationsOfEveryLayer() {
        CorrelationStatistic.Pairs pairs = correlations.empty();
        correlations.measure(pairs, image, 0);
        return pairs;
    }
}
