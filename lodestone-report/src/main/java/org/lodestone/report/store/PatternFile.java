package org.lodestone.report.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.lodestone.io.array.NdArray;
import org.lodestone.io.array.Npz;
import org.lodestone.io.output.Content;
import org.lodestone.io.source.FormatException;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;

/**
 * The format of {@code patterns.npz}: each pattern's count in each group of images, for the small shapes. Most counts
 * are small, so {@code counts_4x4} has a byte for each group and code. Where that is −1, the count is the next of
 * {@code large_4x4}.
 */
public final class PatternFile {
    public static final String NAME = "patterns.npz";

    private static final String COUNTS = "counts_";
    private static final String LARGE = "large_";

    private PatternFile() {}

    public static Content of(List<PatternCounts> shapes) {
        Map<String, NdArray> arrays = new LinkedHashMap<>();
        arrays.put("format_version", NdArray.scalar(Summary.FORMAT_VERSION));
        for (PatternCounts counts : shapes) {
            byte[] small = new byte[counts.groups() * counts.states()];
            LongStream.Builder large = LongStream.builder();
            for (int group = 0; group < counts.groups(); group++) {
                pack(counts, group, small, large);
            }
            arrays.put(COUNTS + counts.shape(), NdArray.of(small, counts.groups(), counts.states()));
            arrays.put(LARGE + counts.shape(), NdArray.of(large.build().toArray()));
        }
        return Npz.of(arrays);
    }

    private static void pack(PatternCounts counts, int group, byte[] small, LongStream.Builder large) {
        int states = counts.states();
        for (int code = 0; code < states; code++) {
            long count = counts.count(code, group);
            small[group * states + code] = count > Byte.MAX_VALUE ? -1 : (byte) count;
            if (count > Byte.MAX_VALUE) {
                large.add(count);
            }
        }
    }

    static List<PatternCounts> read(Path file) throws IOException {
        Map<String, NdArray> arrays = Npz.read(file);
        List<PatternCounts> shapes = new ArrayList<>();
        for (Map.Entry<String, NdArray> array : arrays.entrySet()) {
            if (array.getKey().startsWith(COUNTS)) {
                Shape shape = Shape.parse(array.getKey().substring(COUNTS.length()));
                NdArray large = arrays.get(LARGE + shape);
                List<Integer> size = array.getValue().shape();
                if (large == null || !shape.isSmall() || !size.equals(List.of(size.getFirst(), 1 << shape.pixels()))) {
                    throw new FormatException("damaged: the counts of " + shape + " are incomplete");
                }
                shapes.add(unpack(shape, array.getValue().doubles(), large.doubles()));
            }
        }
        return shapes;
    }

    private static PatternCounts unpack(Shape shape, double[] small, double[] large) {
        int states = 1 << shape.pixels();
        long[][] groups = new long[small.length / states][states];
        int next = 0;
        for (int i = 0; i < small.length; i++) {
            groups[i / states][i % states] = (long) (small[i] < 0 ? large[next++] : small[i]);
        }
        return new PatternCounts(shape, List.of(groups));
    }
}
