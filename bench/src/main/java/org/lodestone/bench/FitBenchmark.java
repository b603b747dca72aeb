package org.lodestone.bench;

import java.util.List;
import org.lodestone.ising.Samples;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.ising.fit.Fit;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.ising.fit.FloatMatrix;
import org.lodestone.ising.fit.Method;
import org.lodestone.ising.fit.Objective;
import org.lodestone.ising.fit.Parameters;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;
import org.lodestone.synth.DeadLeaves;
import org.openjdk.jmh.annotations.Benchmark;

/** The kernels of a fit on 50,000 patches of 20 × 20, and a whole fit of a small stack, on one thread. */
public class FitBenchmark extends Timed {
    private final Workers workers = Workers.of(1);
    private final Study study = new Study(DeadLeaves.ensemble(8, 512, 512, new Seed(0)));
    private final Samples layer = draw(List.of(6), 20);
    private final Samples stack = draw(List.of(3, 4, 5, 6, 7, 8, 9), 4);
    private final Parameters parameters = new Parameters(layer.layout(), true);
    private final Objective flow = Method.MPF.objective(layer, parameters, workers);
    private final Objective pseudolikelihood = Method.PSEUDOLIKELIHOOD.objective(layer, parameters, workers);
    private final double[] theta = new double[parameters.count()];
    private final double[] gradient = new double[parameters.count()];
    private final FloatMatrix square = new FloatMatrix(400, 400);

    private Samples draw(List<Integer> layers, int side) {
        Window patch = new Window.Patch(study.depth(), layers, side);
        return study.measure(new WindowSampler(patch, 50_000, study.readable().frames(), study.seed()));
    }

    @Benchmark
    public double flowPass() {
        return flow.evaluate(theta, gradient);
    }

    @Benchmark
    public double pseudolikelihoodPass() {
        return pseudolikelihood.evaluate(theta, gradient);
    }

    @Benchmark
    public FloatMatrix productOf400() {
        return square.transposeTimes(square, workers);
    }

    @Benchmark
    public Fit wholeFitOfAStack() {
        return Fit.of(stack, FitSettings.DEFAULT.withSymmetric(true).withRidge(0.01), workers);
    }
}
