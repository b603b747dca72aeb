package org.lodestone.report.section;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.lodestone.image.Frame;
import org.lodestone.image.Histogram;
import org.lodestone.report.Numbers;
import org.lodestone.study.Survey;

/** What the pixels of an ensemble show could mislead. */
final class PixelCautions {
    /** An image is saturated if this share of its pixels has its largest value. */
    private static final double SATURATED = 0.01;

    /** An image with no more levels than this is a drawing or a mask, of which these tests say nothing. */
    private static final int FEW_LEVELS = 16;

    private static final int FEW_PIXELS = 256;

    private PixelCautions() {}

    static List<String> of(Survey survey) {
        List<String> cautions = new ArrayList<>();
        List<Survey.Entry> images = survey.images();
        add(cautions, images, image -> image.levels() == 1, "constant, with no structure to measure");
        add(
                cautions,
                images,
                image -> image.levels() > FEW_LEVELS && image.frame().pixels() >= FEW_PIXELS && isSaturated(image),
                "saturated: over " + Numbers.percent(SATURATED)
                        + " of the pixels have the largest value, which makes solid patches in every layer");
        add(
                cautions,
                images,
                image -> isCoarse(image, survey.depth()),
                "coarsely quantised, with few distinct levels for depth " + survey.depth()
                        + ", so the low layers follow the high ones and are not noise");
        Set<Survey.Entry> seen = new HashSet<>();
        add(
                cautions,
                images,
                image -> image.levels() > FEW_LEVELS && !seen.add(unnamed(image)),
                "probably a duplicate, with the size, range and means of an earlier image; duplicates make intervals too narrow");
        unusedBits(survey.histogram(), survey.depth(), cautions);
        return cautions;
    }

    /** Well above the share of a typical level, so that an even histogram of few levels is not taken for it. */
    private static boolean isSaturated(Survey.Entry image) {
        return image.shareAtMax() > Math.max(SATURATED, 2.0 / image.levels());
    }

    private static boolean isCoarse(Survey.Entry image, int depth) {
        long possible = Math.min(image.max() - image.min() + 1, image.frame().pixels() / 2);
        boolean few = image.levels() <= FEW_LEVELS
                && depth >= Byte.SIZE
                && image.frame().pixels() >= FEW_PIXELS;
        return image.levels() > 1 && (few || 6L * image.levels() < possible);
    }

    private static Survey.Entry unnamed(Survey.Entry image) {
        Frame size = new Frame("", 0, image.frame().width(), image.frame().height());
        return new Survey.Entry(
                size, image.min(), image.max(), image.mean(), image.topLeftMean(), image.levels(), image.shareAtMax());
    }

    private static void add(
            List<String> cautions, List<Survey.Entry> images, Predicate<Survey.Entry> test, String state) {
        List<Survey.Entry> found = images.stream().filter(test).toList();
        if (!found.isEmpty()) {
            Frame first = found.getFirst().frame();
            String name = first.name() + (first.number() == 0 ? "" : ", frame " + first.number());
            cautions.add((found.size() == 1
                            ? name
                            : "Each of " + Numbers.count(found.size(), "image") + " (such as " + name + ")")
                    + " is " + state + ".");
        }
    }

    private static void unusedBits(Histogram histogram, int depth, List<String> cautions) {
        if (histogram.distinct() <= FEW_LEVELS || (depth != Byte.SIZE && depth != Short.SIZE)) {
            return;
        }
        int used = 0;
        boolean widened = true;
        for (int i = 0; i < histogram.distinct(); i++) {
            used |= histogram.level(i);
            widened &= histogram.level(i) % 257 == 0;
        }
        int top = Integer.SIZE - Integer.numberOfLeadingZeros(used);
        int bottom = Integer.numberOfTrailingZeros(used);
        if (depth - top >= 2) {
            cautions.add("No value needs more than " + top + " bits, so layers 1 to " + (depth - top)
                    + " are empty. If this is " + top + "-bit data in " + depth + "-bit files, --depth " + top
                    + " numbers the layers from its top bit.");
        }
        if (bottom >= 2) {
            cautions.add("Every value is a multiple of " + (1 << bottom) + ", so the last " + bottom
                    + " layers are empty: this is " + (depth - bottom) + "-bit data shifted into " + depth
                    + " bits. --gain " + 1.0 / (1 << bottom) + " --depth " + (depth - bottom) + " undoes that.");
        }
        if (widened) {
            cautions.add(
                    "Every value is a multiple of 257: this is 8-bit data widened to 16 bits, and layers 9 to 16 repeat 1 to 8.");
        }
    }
}
