package org.lodestone.synth;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.lodestone.LodestoneException;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

/**
 * Saremi's scrambled images (Fig. 5): each binary layer comes from a different donor, so the layers keep their own
 * statistics and lose their dependence on each other. Donors are cropped about their centres to their common size.
 *
 * <p>The donors stand in a seeded random circle, and image i takes its layers from the {@code depth} donors that follow
 * place i. Every layer of every donor is then used once, and consecutive images share all but one donor, which saves
 * decoding them again. With fewer donors than layers the circle repeats.
 */
public final class Scrambled implements Ensemble {
    private final Ensemble donors;
    private final int[] circle;
    private final List<Frame> frames;
    private final transient LinkedHashMap<Integer, Image> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final Seed seed;
    private final transient long capacity;

    /** As many images as there are donors, all of which must be readable. */
    public Scrambled(Ensemble donors, Seed seed) {
        if (donors.size() < 2) {
            throw new LodestoneException("scrambling needs at least two images, to take layers from different ones");
        }
        this.donors = donors;
        this.seed = seed;
        circle = ArraySampler.shuffle(
                seed.derive("scrambled").random(),
                IntStream.range(0, donors.size()).toArray());
        frames = IntStream.range(0, circle.length).mapToObj(this::frame).toList();
        long largest = donors.frames().stream().mapToLong(Frame::pixels).max().orElseThrow();
        Runtime runtime = Runtime.getRuntime();
        capacity = Math.min(
                (depth() + 2L) * runtime.availableProcessors(), runtime.maxMemory() / 4 / (Short.BYTES * largest));
    }

    /** A copy in another process starts with an empty cache, sized for its own memory. */
    private Object readResolve() {
        return new Scrambled(donors, seed);
    }

    private Frame frame(int index) {
        int width = Integer.MAX_VALUE;
        int height = Integer.MAX_VALUE;
        for (int layer = 1; layer <= depth(); layer++) {
            Frame donor = donors.frames().get(donor(index, layer));
            width = Math.min(width, donor.width());
            height = Math.min(height, donor.height());
        }
        return new Frame("scrambled-" + (index + 1), 0, width, height);
    }

    private int donor(int index, int layer) {
        return circle[(index + layer) % circle.length];
    }

    @Override
    public int depth() {
        return donors.depth();
    }

    @Override
    public List<Frame> frames() {
        return frames;
    }

    @Override
    public Image image(int index) {
        int width = frames.get(index).width();
        int height = frames.get(index).height();
        short[] pixels = new short[width * height];
        for (int layer = 1; layer <= depth(); layer++) {
            Image donor = decoded(donor(index, layer));
            copyBit(donor.crop(width, height).pixels(), donor.bit(layer), pixels);
        }
        return Image.wrap(width, height, depth(), pixels);
    }

    private static void copyBit(short[] from, int bit, short[] to) {
        for (int i = 0; i < to.length; i++) {
            to[i] = (short) (to[i] | (from[i] & bit));
        }
    }

    private Image decoded(int donor) {
        synchronized (recent) {
            Image known = recent.get(donor);
            if (known != null) {
                return known;
            }
        }
        Image image = donors.image(donor);
        synchronized (recent) {
            recent.put(donor, image);
            if (recent.size() > capacity) {
                recent.pollFirstEntry();
            }
        }
        return image;
    }
}
