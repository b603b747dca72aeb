package org.lodestone.report.section.controls;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lodestone.controls.ImageFeatures;
import org.lodestone.controls.ImageFeatures.Scored;
import org.lodestone.image.Frame;
import org.lodestone.report.Numbers;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Grid;

/** The table of each image's features, and the images that stand out in it. */
public final class FeatureSection {
    private static final int SHOWN = 10;

    private FeatureSection() {}

    public static Section of(List<Scored> images, int criticalLayer) {
        Table.Builder table = Table.named(
                "per_image",
                "file frame width height " + String.join(" ", ImageFeatures.NAMES) + " outlier_score outlier_feature");
        for (Scored image : images) {
            Frame frame = image.row().frame();
            List<Object> cells = new ArrayList<>(List.of(frame.name(), frame.number(), frame.width(), frame.height()));
            cells.addAll(image.row().values());
            cells.addAll(List.of(image.distance(), image.feature()));
            table.row(cells.toArray());
        }
        List<List<String>> furthest = images.stream()
                .filter(image -> !Double.isNaN(image.distance()))
                .sorted(Comparator.comparingDouble(Scored::distance).reversed())
                .limit(SHOWN)
                .map(FeatureSection::row)
                .toList();
        Section.Builder section = Section.titled(
                        "Image by image",
                        "",
                        "The table per_image.csv has a row for each image. Its layer features are of layer "
                                + criticalLayer + ", and its patches and clusters are cut at that image's median.")
                .table(table.build());
        if (!furthest.isEmpty()) {
            section.figure(new Grid(
                    new Caption(
                            "The most unusual images",
                            "Each with the feature in which it lies furthest from the median of the images, in robust"
                                    + " standard deviations. It is a ranking, not a test.",
                            "per_image"),
                    List.of("Image", "Feature", "Value", "Distance"),
                    furthest));
        }
        return section.build();
    }

    private static List<String> row(Scored image) {
        Frame frame = image.row().frame();
        return List.of(
                frame.name() + (frame.number() == 0 ? "" : ", frame " + frame.number()),
                image.feature(),
                Numbers.text(image.row().values().get(ImageFeatures.NAMES.indexOf(image.feature()))),
                Numbers.text(image.distance()));
    }
}
