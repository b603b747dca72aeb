package org.lodestone.report.section.generative;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.generative.lattice.Filling;
import org.lodestone.image.Frame;
import org.lodestone.report.Numbers;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Figure;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Grid;

/** Real images whose low layers were drawn from a model. */
public final class FillSection {
    private final Table.Builder table = Table.named("fill", "file frame output layer agreement chance");
    private final List<Figure> figures = new ArrayList<>();
    private final int keep;

    public FillSection(int keep) {
        this.keep = keep;
    }

    /** Lists an image, and shows it if it is the first. */
    public void add(Frame frame, String output, Filling filling) {
        filling.layers()
                .forEach(layer -> table.row(
                        frame.name(), frame.number(), output, layer.layer(), layer.agreement(), layer.chance()));
        if (!figures.isEmpty()) {
            return;
        }
        List<String> labels = List.of("The image", "Layers 1 to " + keep + " alone", "Filled in");
        figures.add(new Gallery(
                new Caption(
                        "The first image",
                        "Its centre. The top layers alone show contours, which the drawn layers smooth over.",
                        ""),
                320,
                Pictures.of(List.of(filling.original(), filling.kept(), filling.filled()), labels::get)));
        figures.add(new Grid(
                new Caption(
                        "Drawn layers beside the real ones",
                        "The share of the first image's pixels at which they are the same. What exceeds chance is what the"
                                + " layers above tell of a layer.",
                        "fill"),
                List.of("Layer", "The same", "By chance"),
                filling.layers().stream()
                        .map(layer -> List.of(
                                Integer.toString(layer.layer()),
                                Numbers.percent(layer.agreement()),
                                Numbers.percent(layer.chance())))
                        .toList()));
    }

    public Section build() {
        Section.Builder section = Section.titled(
                        "Filling in",
                        "",
                        "Each image keeps its layers down to " + keep
                                + ". The model's layers below that are drawn given them, and any below the model's are left 0. The results are in images/.")
                .method("Layers below " + keep
                        + " of real images were drawn from the model by the heat bath, with those above held fixed.");
        figures.forEach(section::figure);
        return section.table(table.build()).build();
    }
}
