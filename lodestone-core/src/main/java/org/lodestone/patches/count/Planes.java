package org.lodestone.patches.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.lodestone.LodestoneException;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.image.UnreadableImageException;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;
import org.lodestone.study.Study;

/** An ensemble's binary images, for reading many times. Some are held in memory, and the rest decoded anew. */
record Planes(Ensemble ensemble, Binarization binarization, List<Optional<BitPlane>> held) {
    /** The objects' headers and the references to them. */
    private static final int OVERHEAD_BYTES = 64;

    /** Keeps as many as fit in so many bytes, during the study's next pass. */
    static Supplier<Planes> plan(Study study, Binarization binarization, long bytes) {
        Supplier<List<Optional<BitPlane>>> held = study.plan(new Keeping(binarization, new AtomicLong(bytes)));
        return () -> new Planes(study.readable(), binarization, held.get());
    }

    private static long bytes(int width, int height) {
        return (long) BitPlane.stride(width) * height * Long.BYTES + OVERHEAD_BYTES;
    }

    long heldBytes() {
        return held.stream()
                .flatMap(Optional::stream)
                .mapToLong(plane -> bytes(plane.width(), plane.height()))
                .sum();
    }

    BitPlane get(int index) {
        try {
            return held.get(index).orElseGet(() -> binarization.apply(ensemble.image(index)));
        } catch (UnreadableImageException e) {
            throw new LodestoneException(
                    ensemble.frames().get(index).name() + " changed while its patches were being counted: "
                            + e.getMessage() + ". Run again, and leave the inputs as they are meanwhile",
                    e);
        }
    }

    /** Which images find room depends on the threads' timing, but no result depends on that. */
    private record Keeping(Binarization binarization, AtomicLong room)
            implements Statistic<List<Optional<BitPlane>>, List<Optional<BitPlane>>> {
        @Override
        public String name() {
            return "patches";
        }

        @Override
        public List<Optional<BitPlane>> empty() {
            return new ArrayList<>();
        }

        @Override
        public void measure(List<Optional<BitPlane>> planes, Image image, int index) {
            boolean fits = room.addAndGet(-bytes(image.width(), image.height())) >= 0;
            planes.add(fits ? Optional.of(binarization.apply(image)) : Optional.empty());
        }

        @Override
        public void merge(List<Optional<BitPlane>> planes, List<Optional<BitPlane>> other) {
            planes.addAll(other);
        }

        @Override
        public List<Optional<BitPlane>> finish(Groups<List<Optional<BitPlane>>> groups) {
            return groups.total();
        }
    }
}
