package org.lodestone.controls;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/** A bounded sample of an ensemble: a square from each of some images, all chosen at random. */
public final class Tiles {
    /** Decoding a file. */
    private static final int BYTES_PER_PIXEL = 12;

    private Tiles() {}

    /**
     * At most {@code count} squares, in memory and in the ensemble's order. Their side is at most {@code side}, and at
     * most what half of the images allow; smaller images are passed over.
     */
    public static Ensemble draw(Ensemble images, int count, int side, Seed seed, Workers workers) {
        List<Frame> frames = images.frames();
        int[] shortSides = frames.stream()
                .mapToInt(frame -> Math.min(frame.width(), frame.height()))
                .toArray();
        int fitted = Math.min(side, IntStream.of(shortSides).sorted().toArray()[frames.size() / 2]);
        int[] large = IntStream.range(0, frames.size())
                .filter(index -> shortSides[index] >= fitted)
                .toArray();
        int[] chosen = IntStream.of(ArraySampler.shuffle(seed.derive("images").random(), large))
                .limit(count)
                .sorted()
                .toArray();
        long largest = IntStream.of(chosen)
                .mapToLong(index -> frames.get(index).pixels())
                .max()
                .orElse(0);
        return Ensemble.of(workers.fitting(largest * BYTES_PER_PIXEL).map(chosen.length, i -> {
            Image image = images.image(chosen[i]);
            UniformRandomProvider random = seed.derive(i).random();
            int left = random.nextInt(image.width() - fitted + 1);
            int top = random.nextInt(image.height() - fitted + 1);
            return Image.of(fitted, fitted, image.depth(), (x, y) -> image.get(left + x, top + y));
        }));
    }
}
