package org.lodestone.report.section.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lodestone.compare.Comparison;
import org.lodestone.compare.Family;
import org.lodestone.compare.PatternContrast;
import org.lodestone.patches.count.Shape;
import org.lodestone.report.Citation;
import org.lodestone.report.Numbers;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Grid;

/** How the distributions of patches differ, and in which patterns. */
public final class PatternSection {
    private static final int TILE_WIDTH = 80;

    private final Section.Builder section = Section.titled(
            "Patch distributions",
            "",
            "The Jensen–Shannon divergence is 0 bits for equal distributions of binary patches, and 1 for those with no"
                    + " pattern in common. It is never 0 between finite samples, so each is given beside what sampling alone would give.");
    private final Table.Builder divergences = Table.named("divergence", "a b shape js low high noise verdict");
    private final Table.Builder extremes = Table.named(
            "extreme_patterns", "a b shape direction rank code share_a share_b log2_ratio low high verdict");
    private final List<List<String>> rows = new ArrayList<>();
    private final List<Gallery> galleries = new ArrayList<>();

    private PatternSection() {}

    /** Empty if no side has counted a shape that the first has. */
    public static Optional<Section> of(List<Side> sides, Comparison comparison) {
        PatternSection patterns = new PatternSection();
        for (Side side : sides.subList(1, sides.size())) {
            List<Comparison.Patterns> shapes =
                    comparison.pairs().get(side.index() - 1).patterns();
            for (Comparison.Patterns shape : shapes) {
                boolean featured = shape.shape().equals(new Shape(3, 3))
                        || shape.shape().equals(shapes.getLast().shape());
                patterns.add(sides.getFirst(), side, shape, featured);
            }
        }
        return patterns.rows.isEmpty() ? Optional.empty() : Optional.of(patterns.build());
    }

    private void add(Side first, Side side, Comparison.Patterns patterns, boolean featured) {
        Shape shape = patterns.shape();
        String name = shape.rows() + " × " + shape.columns();
        String verdict = DifferenceSection.verdict(patterns.divergence());
        divergences.row(
                first.input(), side.input(), shape.toString(), patterns.divergence(), patterns.noise(), verdict);
        rows.add(List.of(
                side.label(), name, Numbers.text(patterns.divergence()), Numbers.text(patterns.noise()), verdict));
        if (featured) {
            section.headline(
                    "js_" + shape + "_" + side.letter().toLowerCase(Locale.ROOT),
                    "Divergence of " + side.letter() + " from A, " + name + " patches (bits)",
                    patterns.divergence().noting(verdict),
                    "");
        }
        for (String direction : List.of("over", "under")) {
            List<PatternContrast.Pattern> found = direction.equals("over") ? patterns.over() : patterns.under();
            int rank = 1;
            for (PatternContrast.Pattern pattern : found) {
                extremes.row(
                        first.input(),
                        side.input(),
                        shape.toString(),
                        direction,
                        rank++,
                        pattern.code(),
                        pattern.shareA(),
                        pattern.shareB(),
                        pattern.log2Ratio(),
                        DifferenceSection.verdict(pattern.log2Ratio()));
            }
            if (featured && !found.isEmpty()) {
                galleries.add(new Gallery(
                        new Caption(
                                name + " patterns most " + direction + "-represented in " + side.label(),
                                "Under each is how many times " + (direction.equals("over") ? "more common" : "rarer")
                                        + " it is than in A, and they are ranked by how surely large that is."
                                        + " A star marks a difference that holds after correcting for every pattern searched.",
                                "extreme_patterns"),
                        TILE_WIDTH,
                        found.stream().map(pattern -> picture(shape, pattern)).toList()));
            }
        }
    }

    private static Gallery.Picture picture(Shape shape, PatternContrast.Pattern pattern) {
        String ratio = pattern.shareA() == 0
                ? "not in A"
                : pattern.shareB() == 0
                        ? "only in A"
                        : (pattern.log2Ratio().value() > 0 ? "× " : "÷ ")
                                + Numbers.text(
                                        Math.pow(2, Math.abs(pattern.log2Ratio().value())));
        return new Gallery.Picture(
                shape.picture(pattern.code()), ratio + (Family.differs(pattern.log2Ratio()) ? " *" : ""));
    }

    private Section build() {
        section.figure(new Grid(
                new Caption(
                        "Divergence from A",
                        "In bits. The intervals are corrected for the number of comparisons.",
                        "divergence"),
                List.of("Side", "Shape", "Divergence", "From sampling alone", "Verdict"),
                rows));
        galleries.forEach(section::figure);
        return section.method(
                        "Distributions of binary patches were compared by their Jensen–Shannon divergence, against the"
                                + " divergence expected from the variation between groups of images.",
                        Citation.STEPHENS)
                .table(divergences.build())
                .table(extremes.build())
                .build();
    }
}
