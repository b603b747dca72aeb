package org.lodestone.report.section;

import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Tone;
import org.lodestone.stats.Estimate;

/** An ensemble that was written as files. */
public final class SynthSection {
    /** How many images the page shows. */
    public static final int SHOWN = 4;

    private static final int SIDE = 256;

    private SynthSection() {}

    /** The part of an image that the page shows, toned by the whole. */
    public static Image preview(Image image) {
        return Tone.of(image).show(image.crop(Math.min(SIDE, image.width()), Math.min(SIDE, image.height())));
    }

    /**
     * Lists the files, and shows the first few.
     *
     * @param description a sentence on what the images are
     * @param files the file of each image
     * @param previews of the first few
     */
    public static Section of(
            String description,
            List<Frame> frames,
            int depth,
            List<String> files,
            List<Image> previews,
            List<String> warnings) {
        Table.Builder table = Table.named("synth", "file source frame width height depth");
        for (int i = 0; i < files.size(); i++) {
            Frame frame = frames.get(i);
            table.row(files.get(i), frame.name(), frame.number(), frame.width(), frame.height(), depth);
        }
        Section.Builder section = Section.titled("Synthetic images", "", description)
                .headline("images_written", "Images written to images/", Estimate.of(files.size()), "")
                .figure(new Gallery(
                        new Caption(
                                "The first images",
                                "Their centres, toned for the screen. The files hold the pixel values themselves.",
                                "synth"),
                        SIDE,
                        IntStream.range(0, previews.size())
                                .mapToObj(i -> new Gallery.Picture(previews.get(i), files.get(i)))
                                .toList()))
                .table(table.build())
                .method(description);
        warnings.forEach(section::warning);
        return section.build();
    }
}
