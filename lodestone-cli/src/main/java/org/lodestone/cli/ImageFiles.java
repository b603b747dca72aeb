package org.lodestone.cli;

import java.util.List;
import java.util.function.IntFunction;
import org.lodestone.image.Image;
import org.lodestone.io.output.PngWriter;
import org.lodestone.study.Progress;

/** Writes numbered images into {@code images/} of the results folder. */
final class ImageFiles {
    /** The most images that a command will write. */
    static final int MOST = 100_000;

    private ImageFiles() {}

    /** The number, from 1, has as many digits as the count, so that the order of the names is that of the numbers. */
    static String numbered(String stem, int index, int count) {
        String number = Integer.toString(index + 1);
        return stem + "-" + "0".repeat(Integer.toString(count).length() - number.length()) + number;
    }

    /**
     * Returns the files, in order.
     *
     * @param bytesEach the memory needed to make an image, which limits how many are made at once
     */
    static List<String> write(Run run, String stem, int count, long bytesEach, IntFunction<Image> images) {
        try (Progress.Task task = run.workers().progress().start("writing images", count)) {
            return run.workers().fitting(bytesEach).map(count, index -> {
                String file = "images/" + numbered(stem, index, count) + ".png";
                run.folder().write(file, PngWriter.of(images.apply(index)));
                task.advance(1);
                return file;
            });
        }
    }
}
