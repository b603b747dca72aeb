package org.lodestone.io;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lodestone.io.pixels.Conversion;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.Range;
import org.lodestone.io.pixels.SampleType;

/** What the headers and the options show could mislead. What only the pixels show is the report's to say. */
final class Cautions {
    private Cautions() {}

    static List<String> of(List<Page> pages, Conversion conversion, ReadOptions options, Set<Integer> depths) {
        int lossy = 0;
        int coded = 0;
        int mapped = 0;
        for (Page page : pages) {
            lossy += page.type().fidelity() == SampleType.Fidelity.LOSSY ? 1 : 0;
            coded += page.type().fidelity() == SampleType.Fidelity.UNKNOWN ? 0 : 1;
            mapped += conversion.rangeOf(page.type()) == null ? 0 : 1;
        }
        List<String> cautions = new ArrayList<>();
        if (lossy > 0) {
            cautions.add(
                    some(lossy, pages) + " compressed with loss (JPEG or WebP): the low layers and the finest scales"
                            + " show the codec as much as the scene.");
        }
        if (coded > 0 && !options.linearize) {
            cautions.add(some(coded, pages) + " probably gamma-coded, while the papers' images are linear in light, so"
                    + " layer numbers are not comparable with theirs. --linearize undoes sRGB.");
        }
        if (mapped > 0 && options.range == null) {
            Range range = conversion.extent().range();
            cautions.add(some(mapped, pages) + " not whole numbers in 0..65535, so the range " + range
                    + (options.cameraSettings == null ? "" : " cd/m²") + " was mapped linearly onto that"
                    + (mapped < pages.size() ? ", while the other images were not rescaled" : "")
                    + ". The layers depend on it; --range fixes it.");
        }
        if (depths.size() > 1) {
            cautions.add(
                    "Images of depths " + depths.stream().map(Object::toString).collect(joining(", "))
                            + " are numbered alike without rescaling, so the shallower ones count as dark.");
        }
        if (options.clip) {
            cautions.add("--clip is on: any value outside the range or above the depth was moved to the nearest end.");
        }
        return cautions;
    }

    private static String some(int count, List<Page> all) {
        return all.size() == 1
                ? "The image is"
                : count == all.size()
                        ? "All " + count + " images are"
                        : count + " of " + all.size() + " images " + (count == 1 ? "is" : "are");
    }
}
