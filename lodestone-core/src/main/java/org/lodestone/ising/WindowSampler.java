package org.lodestone.ising;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;

/**
 * Draws windows at uniform random places, spread evenly over the images that are large enough. For a lattice, an image
 * with no more sites than its share gives each of them once.
 *
 * <pre>{@code
 * Window patch = new Window.Patch(15, List.of(6), 10);
 * Samples samples = study.measure(new WindowSampler(patch, 200_000, study.readable().frames(), study.seed()));
 * }</pre>
 */
public final class WindowSampler implements Statistic<List<Spins>, Samples> {
    private static final long serialVersionUID = 1;

    /** Spins that lie side by side in one row of one layer, and so are copied together. */
    private record Stretch(int firstSpin, int plane, int x, int y, int length) implements Serializable {}

    private final Window window;
    private final int spins;
    private final Seed seed;
    private final int[] shares;
    private final Stretch[] stretches;

    /** At least one of the frames must hold the window. */
    public WindowSampler(Window window, int samples, List<Frame> frames, Seed seed) {
        this.window = window;
        this.spins = window.spins();
        this.seed = seed.derive("windows");
        this.stretches = stretches(window);
        long usable = usable(window, frames);
        if (usable == 0 || samples < 1) {
            throw new IllegalArgumentException(samples + " samples cannot be drawn from " + usable + " images");
        }
        shares = new int[frames.size()];
        long rank = 0;
        for (int index = 0; index < shares.length; index++) {
            if (holds(frames.get(index), window)) {
                shares[index] = (int) ((rank + 1) * samples / usable - rank * samples / usable);
                rank++;
            }
        }
    }

    /** How many of the images are large enough for the window. */
    public static int usable(Window window, List<Frame> frames) {
        return (int) frames.stream().filter(frame -> holds(frame, window)).count();
    }

    private static boolean holds(Frame frame, Window window) {
        return Math.min(frame.width(), frame.height()) >= window.side();
    }

    private static Stretch[] stretches(Window window) {
        List<Site> sites = window.sites();
        List<Stretch> stretches = new ArrayList<>();
        for (int first = 0, end = 1; first < sites.size(); end++) {
            Site start = sites.get(first);
            if (end == sites.size()
                    || !sites.get(end).equals(new Site(start.layer(), start.x() + end - first, start.y()))) {
                stretches.add(
                        new Stretch(first, window.layers().indexOf(start.layer()), start.x(), start.y(), end - first));
                first = end;
            }
        }
        return stretches.toArray(Stretch[]::new);
    }

    @Override
    public String name() {
        return "spin samples";
    }

    @Override
    public List<Spins> empty() {
        return new ArrayList<>();
    }

    @Override
    public void measure(List<Spins> images, Image image, int index) {
        if (shares[index] == 0) {
            return;
        }
        int columns = image.width() - window.side() + 1;
        int[] perRow = new int[image.height() - window.side() + 1];
        boolean everySite = window instanceof Window.Neighbourhood && shares[index] >= columns * perRow.length;
        int count = everySite ? columns * perRow.length : shares[index];
        UniformRandomProvider random = seed.derive(index).random();
        // Going down the image keeps the reads in cache, and makes consecutive samples a strip that can be held out.
        if (everySite) {
            Arrays.fill(perRow, columns);
        } else {
            for (int i = 0; i < count; i++) {
                perRow[random.nextInt(perRow.length)]++;
            }
        }
        BitPlane[] planes = window.layers().stream().map(image::layer).toArray(BitPlane[]::new);
        Spins.Builder drawn = Spins.builder(spins, count);
        for (int y = 0, sample = 0; y < perRow.length; y++) {
            for (int i = 0; i < perRow[y]; i++) {
                copy(planes, everySite ? i : random.nextInt(columns), y, drawn, sample++);
            }
        }
        images.add(drawn.build(count));
    }

    private void copy(BitPlane[] planes, int left, int top, Spins.Builder drawn, int sample) {
        int stride = planes[0].stride();
        for (Stretch stretch : stretches) {
            long[] words = planes[stretch.plane()].words();
            long first = (long) (top + stretch.y()) * stride * Long.SIZE + left + stretch.x();
            drawn.bits(sample, stretch.firstSpin(), Spins.bits(words, first, stretch.length()), stretch.length());
        }
    }

    @Override
    public void merge(List<Spins> images, List<Spins> others) {
        images.addAll(others);
    }

    @Override
    public Samples finish(Groups<List<Spins>> groups) {
        List<Spins> images = groups.total();
        int[] firstRows = new int[images.size() + 1];
        for (int i = 0; i < images.size(); i++) {
            firstRows[i + 1] = firstRows[i] + images.get(i).samples();
        }
        int rows = firstRows[images.size()];
        Spins all = Spins.builder(spins, rows).build(rows);
        for (int i = 0; i < images.size(); i++) {
            long[] words = images.get(i).words();
            System.arraycopy(words, 0, all.words(), firstRows[i] * all.stride(), words.length);
        }
        if (images.size() == 1) {
            return new Samples(window, all, Samples.evenBounds(rows), false);
        }
        List<Integer> bounds = Samples.evenBounds(images.size()).stream()
                .map(image -> firstRows[image])
                .toList();
        return new Samples(window, all, bounds, true);
    }
}
