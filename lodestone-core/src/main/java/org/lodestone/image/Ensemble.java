package org.lodestone.image;

import java.io.Serializable;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A sequence of images of one depth, each made on demand, so that an ensemble need not fit in memory. */
public interface Ensemble extends Serializable {
    /** Makes the image at an index. What it captures must be serializable, if the ensemble is to go to a cluster. */
    interface Maker extends IntFunction<Image>, Serializable {}

    int depth();

    List<Frame> frames();

    /**
     * The same image on every call, of the size that its frame gives. Any thread may ask.
     *
     * @throws UnreadableImageException if this one image cannot be had
     */
    Image image(int index);

    /**
     * The same, but the image may be made in the pixels of the one that this method last gave the caller, who has done
     * with it. Memory that is in cache, and needs no clearing, makes a plain file a third quicker to read.
     */
    default Image image(int index, short[] spare) {
        return image(index);
    }

    default int size() {
        return frames().size();
    }

    /** The images at the given indices, in that order. */
    default Ensemble select(int[] indices) {
        int[] chosen = indices.clone();
        return of(depth(), IntStream.of(chosen).mapToObj(frames()::get).toList(), index -> image(chosen[index]));
    }

    /** At most so many of the images, evenly spaced. */
    default Ensemble thinned(int most) {
        int count = Math.min(most, size());
        return select(IntStream.range(0, count)
                .map(i -> (int) ((long) i * size() / count))
                .toArray());
    }

    static Ensemble of(int depth, List<Frame> frames, Maker images) {
        record OnDemand(int depth, List<Frame> frames, Maker images) implements Ensemble {
            @Override
            public Image image(int index) {
                return images.apply(index);
            }
        }
        return new OnDemand(depth, List.copyOf(frames), images);
    }

    /** Images that are already in memory. */
    static Ensemble of(List<Image> images) {
        List<Image> held = List.copyOf(images);
        List<Integer> depths = held.stream().map(Image::depth).distinct().toList();
        if (depths.size() != 1) {
            throw new IllegalArgumentException("an ensemble needs images of one depth, but these have " + depths);
        }
        List<Frame> frames = IntStream.range(0, held.size())
                .mapToObj(i -> new Frame(
                        "image-" + (i + 1), 0, held.get(i).width(), held.get(i).height()))
                .toList();
        return of(depths.getFirst(), frames, held::get);
    }
}
