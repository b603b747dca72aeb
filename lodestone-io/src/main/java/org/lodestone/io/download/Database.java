package org.lodestone.io.download;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** What the van Hateren database holds, and how its mirrors lay it out. */
public final class Database {
    public static final String MIRROR = "http://cin-11.medizin.uni-tuebingen.de:61280/vanhateren/";
    public static final String TERMS = """
            The van Hateren images are free for scientific, non-commercial use. Work that is based on them should cite:
              van Hateren, J. H. and van der Schaaf, A. (1998). Independent component filters of natural images compared
              with simple cells in primary visual cortex. Proc. R. Soc. Lond. B 265:359-366.""";
    public static final String CAMERA_SETTINGS = "camerasettings.txt";

    private static final int LAST = 4212;
    private static final Set<Integer> MISSING = Set.of(
            2829, 2831, 2835, 2837, 2839, 2846, 2859, 2860, 2863, 2864, 2865, 2872, 2873, 2875, 2876, 2877, 2879, 2880,
            2882, 2885, 2886, 2888, 2890, 2891, 2892, 2893, 2922, 2924, 2925, 2927, 2936, 2938, 2939, 2941, 2963, 2964,
            2965, 2969, 2971, 2974, 2975, 2977, 2984, 3000, 3001);

    /** The two versions of each image. */
    public enum Kind {
        /** Linear, with the blur of the lens. */
        IML,
        /** Deblurred. */
        IMC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Database() {}

    /** The names of all the images, in order. */
    public static List<String> names(Kind kind) {
        return IntStream.rangeClosed(1, LAST)
                .filter(number -> !MISSING.contains(number))
                .mapToObj(number -> String.format(Locale.ROOT, "imk%05d.%s", number, kind))
                .toList();
    }
}
