package org.lodestone.io.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lodestone.io.array.ArrayFile;
import org.lodestone.io.array.StoredArray;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.FormatException;

/** The images in an array of numbers: NumPy, MATLAB and HDF5. */
final class Stack {
    static final int MAX_IMAGES = 5_000_000;

    private Stack() {}

    static List<Page> pages(Probe file) throws IOException {
        ArrayFile kind = Objects.requireNonNull(ArrayFile.of(file.head(), file.name()));
        List<Page> pages = new ArrayList<>();
        for (StoredArray array : kind.choose(file.source(), file.hints().variable())) {
            pages.addAll(pages(
                    array,
                    Axes.of(array, kind.isMatlab(), file),
                    false,
                    file.hints().limit() - pages.size()));
        }
        return pages;
    }

    /** The first {@code limit} images, numbered with the last n running fastest. */
    static List<Page> pages(StoredArray array, Axes axes, boolean bottomFirst, int limit) throws IOException {
        List<Integer> shape = array.shape();
        String letters = axes.letters();
        int y = letters.indexOf('y');
        int x = letters.indexOf('x');
        int c = letters.indexOf('c');
        if (array.count() == 0) {
            throw new FormatException("its array is " + array.description() + ", which is empty");
        }
        int bands = c < 0 ? 1 : shape.get(c);
        SampleType type = SampleType.of(array.element(), bands, bands == 3 || bands == 4);
        // Read along whichever of the two runs faster in the file, and turn the result.
        boolean transposed = array.columnMajor() == y < x;
        int down = transposed ? x : y;
        int across = transposed ? y : x;
        Orientation orientation = Orientation.of(transposed, false, bottomFirst);
        Page first = Page.of(shape.get(across), shape.get(down), type, orientation, _ -> {});
        array.checkLength();
        double count = Math.min(limit, array.count() / bands / shape.get(x) / shape.get(y));
        if (count > MAX_IMAGES) {
            throw new FormatException(
                    "it holds more than " + MAX_IMAGES + " images, which is the limit for a file. Use --limit");
        }
        long[] strides =
                IntStream.range(0, shape.size()).mapToLong(array::stride).toArray();
        List<Page> pages = new ArrayList<>();
        for (int image = 0; image < count; image++) {
            long start = 0;
            for (int axis = shape.size() - 1, rest = image; axis >= 0; axis--) {
                if (letters.charAt(axis) == 'n') {
                    start += rest % shape.get(axis) * strides[axis];
                    rest /= shape.get(axis);
                }
            }
            Strided samples = new Strided(
                    array.data(),
                    array.offset() + start * array.element().bytes(),
                    array.element(),
                    array.bigEndian(),
                    strides[down],
                    strides[across],
                    c < 0 ? 1 : strides[c]);
            pages.add(new Page(first.columns(), first.rows(), type, orientation, 1, 0, samples));
        }
        return pages;
    }
}
