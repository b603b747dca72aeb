package org.lodestone.generative.lattice;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.generative.ChainTrace;
import org.lodestone.generative.Correlations;
import org.lodestone.generative.Magnet;
import org.lodestone.generative.Stack;
import org.lodestone.generative.check.Check;
import org.lodestone.generative.check.ImageProfile;
import org.lodestone.generative.check.Profile;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;
import org.lodestone.study.Progress;
import org.lodestone.study.Workers;

/**
 * A few lattices drawn from a tied model.
 *
 * @param magnet the model that they are from
 * @param packed the lattices, as {@link Stack} packs images
 * @param stages one for a model whose layers are sampled together, and one a layer for a cascade
 */
public record Lattices(Magnet magnet, List<Image> packed, List<Stage> stages) implements Serializable {
    /**
     * The run of some layers under fixed couplings.
     *
     * @param gapAtFreezing the layer's gap from the data's moments when its couplings were frozen; NaN if they always were
     * @param gapAtEnd the same after the run, which shows how the frozen model drifts
     */
    public record Stage(List<Integer> layers, int sweeps, ChainTrace trace, double gapAtFreezing, double gapAtEnd)
            implements Serializable {}

    /** From random starts, under the couplings as they are. A cascade is drawn from the top down. */
    static Lattices of(Magnet magnet, Canvas canvas, int sweeps) {
        List<Integer> layers = magnet.stack().layers();
        int together = magnet.isCascade() ? 1 : layers.size();
        List<Stage> stages = new ArrayList<>();
        try (Progress.Task task = start("sampling", canvas, (long) sweeps * layers.size())) {
            for (int from = 0; from < layers.size(); from += together) {
                ChainTrace trace = canvas.run(magnet, from, from + together, sweeps, task);
                stages.add(new Stage(
                        List.copyOf(layers.subList(from, from + together)), sweeps, trace, Double.NaN, Double.NaN));
            }
        }
        return new Lattices(magnet, canvas.packed(), List.copyOf(stages));
    }

    /** From the top down: each layer is steered to the data's moments, frozen, and run on before the next is begun. */
    static Lattices steered(Magnet given, Correlations data, Canvas canvas, int steps, int sweeps, Seed seed) {
        List<Integer> layers = given.stack().layers();
        Magnet magnet = given;
        List<Stage> stages = new ArrayList<>();
        List<Steering> steerings = IntStream.range(0, layers.size())
                .mapToObj(layer -> new Steering(given.stencil(), layer, data, !given.isSymmetric()))
                .toList();
        long total = steerings.stream()
                .mapToLong(each -> (long) Steering.SWEEPS * each.steps(steps) + sweeps)
                .sum();
        try (Progress.Task task = start("matching moments", canvas, total)) {
            for (int layer = 0; layer < layers.size(); layer++) {
                magnet = steerings.get(layer).steer(magnet, steps, canvas, seed.derive(layer), task);
                double frozen = gap(data, canvas.advance(magnet, layer, 0), given);
                ChainTrace trace = canvas.run(magnet, layer, layer + 1, sweeps, task);
                double end = gap(data, canvas.advance(magnet, layer, 0), given);
                stages.add(new Stage(List.of(layers.get(layer)), sweeps, trace, frozen, end));
            }
        }
        return new Lattices(magnet, canvas.packed(), List.copyOf(stages));
    }

    private static double gap(Correlations data, Correlations drawn, Magnet magnet) {
        return data.gap(magnet.isSymmetric() ? drawn.symmetrised() : drawn);
    }

    private static Progress.Task start(String name, Canvas canvas, long sweeps) {
        return canvas.workers.progress().start(name, sweeps * canvas.chains.size());
    }

    public int side() {
        return packed.getFirst().width();
    }

    /** Images of a size, cut side by side from each lattice in turn, and put together by Eq. 1. */
    public Ensemble cut(int width, int height) {
        int across = side() / width;
        int count = packed.size() * across * (side() / height);
        Stack stack = magnet.stack();
        return Ensemble.of(
                stack.unpackedDepth(), Collections.nCopies(count, new Frame("sample", 0, width, height)), index -> {
                    Image lattice = packed.get(index % packed.size());
                    int left = index / packed.size() % across * width;
                    int top = index / packed.size() / across * height;
                    return stack.unpack(
                            Image.of(width, height, lattice.depth(), (x, y) -> lattice.get(left + x, top + y)));
                });
    }

    /** The lattices beside the data. */
    Check check(Profile data, Seed seed, Workers workers) {
        Profile drawn = ImageProfile.ofLattices(packed, data, magnet, seed, workers);
        return new Check(data, drawn, drawn.correlations().samples());
    }
}
