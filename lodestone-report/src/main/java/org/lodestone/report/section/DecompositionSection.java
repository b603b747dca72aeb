package org.lodestone.report.section;

import java.util.List;
import java.util.stream.Collectors;
import org.lodestone.image.Image;
import org.lodestone.layers.Decomposition;
import org.lodestone.report.Citation;
import org.lodestone.report.Section;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Gallery.Picture;
import org.lodestone.report.figure.LayerStack;
import org.lodestone.report.figure.Tone;
import org.lodestone.stats.Estimate;

/** One image taken apart into its layers (Saremi, Fig. 1). */
public final class DecompositionSection {
    private static final int STACK_SIDE = 512;
    private static final int IMAGE_TILE = 368;

    private DecompositionSection() {}

    public static Section of(String name, Image image, Decomposition decomposition, List<Integer> chosen) {
        Image small = thinned(image, 2 * IMAGE_TILE);
        Tone tone = Tone.of(image);
        String layers = chosen.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return Section.titled(
                        "An image and its layers",
                        "Saremi and Sejnowski 2013, Fig. 1",
                        "Write each pixel of " + name + " in base " + decomposition.base()
                                + ". Layer 1 is the picture of"
                                + " the top digits, and layer " + decomposition.length() + " that of the bottom digits."
                                + " The folder images/ has each at full size with its exact values, and pictures/ has"
                                + " them scaled for viewing.")
                .headline(
                        "rebuilt_share",
                        "Share of the image's squared norm in layers " + layers,
                        Estimate.of(decomposition.share(image, chosen)).orWithheld("the image is black"),
                        "")
                .figure(new Gallery(
                        new Caption(
                                "The image, its rebuild and its negative",
                                "The rebuild adds up the chosen layers, each at its weight. The negative flips every"
                                        + " binary layer.",
                                ""),
                        IMAGE_TILE,
                        List.of(
                                new Picture(tone.show(small), "Image"),
                                new Picture(tone.show(decomposition.rebuild(small, chosen)), "Layers " + layers),
                                new Picture(tone.show(small).negative(), "Negative"))))
                .figure(stack(name, image, decomposition.base(), chosen.getLast()))
                .method(
                        "The image was written in base " + decomposition.base() + ", and rebuilt from layers " + layers
                                + ".",
                        Citation.SAREMI)
                .build();
    }

    /** The image and its layers, opening at one of them. */
    static LayerStack stack(String name, Image image, int base, int first) {
        return new LayerStack(
                new Caption(
                        "The layers of " + name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1),
                        "From the top layer down, a natural image is nearly uniform (ordered), then islands within islands at every size, then noise (disordered). Black is the digit 0. Empty top layers are left out, and a large image is thinned to every nth pixel.",
                        ""),
                thinned(image, STACK_SIDE),
                base,
                Tone.of(image),
                first);
    }

    /** Every nth pixel, so that no side is longer than this. Averaging would blur the digits. */
    private static Image thinned(Image image, int side) {
        int step = Math.ceilDiv(Math.max(image.width(), image.height()), side);
        return Image.of(
                Math.ceilDiv(image.width(), step),
                Math.ceilDiv(image.height(), step),
                image.depth(),
                (x, y) -> image.get(x * step, y * step));
    }
}
