package org.lodestone.bench;

import java.util.List;
import org.lodestone.clusters.Labeller;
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

/** The work that the layers, spectra, correlations and clusters do on one image, on one thread. */
public class ImageBenchmark extends Timed {
    private final Image image = DeadLeaves.ensemble(1, 1532, 1024, new Seed(0)).image(0);
    private final SpectrumStatistic spectrum = new SpectrumStatistic(List.of(new Signal.Layer(6)));
    private final CorrelationStatistic correlations = new CorrelationStatistic(image.depth());

    private final BitPlane noisy = image.layer(12);
    private final Labeller labeller = new Labeller();

    @Benchmark
    public int[] clusterSizesOfANoisyLayer() {
        labeller.label(noisy);
        return labeller.sizes();
    }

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
