package org.lodestone.bench;

import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.patches.count.Binarization;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.LargePatterns;
import org.lodestone.patches.count.Majority;
import org.lodestone.patches.count.Shape;
import org.lodestone.patches.count.SmallPatterns;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;
import org.lodestone.synth.DeadLeaves;
import org.openjdk.jmh.annotations.Benchmark;

/** Pattern counts on dead-leaves images of 1024 × 1024, on one thread. */
public class PatchBenchmark extends Timed {
    private final List<Image> images = IntStream.range(0, 8)
            .mapToObj(DeadLeaves.ensemble(8, 1024, 1024, new Seed(0))::image)
            .toList();
    private final Binarization median = new Binarization.EachImage();
    private final BitPlane plane = median.apply(images.getFirst());
    private final SmallPatterns small =
            new SmallPatterns(median, List.of(new Shape(2, 2), new Shape(3, 3), new Shape(4, 4)));
    private final long[][] tables = small.empty();

    @Benchmark
    public long[][] smallShapesOfOneImage() {
        small.measure(tables, images.getFirst(), 0);
        return tables;
    }

    @Benchmark
    public BitPlane majorityOfOneImage() {
        return Majority.block(plane);
    }

    @Benchmark
    public List<Census> sevenBySevenOfEightImages() {
        Study study = new Study(Ensemble.of(images), Workers.of(1), new Seed(0));
        return LargePatterns.plan(study, median, List.of(new Shape(7, 7)), 256 << 20)
                .get();
    }
}
