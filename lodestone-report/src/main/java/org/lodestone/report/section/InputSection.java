package org.lodestone.report.section;

import java.util.List;
import org.lodestone.image.Frame;
import org.lodestone.image.Skipped;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.study.Survey;

/** What was read, and what was not. */
public final class InputSection {
    private InputSection() {}

    public static Section of(Survey survey, List<Skipped> skipped) {
        Table.Builder images = Table.named("images", "file frame width height depth min max mean top_left_mean");
        for (Survey.Entry image : survey.images()) {
            Frame frame = image.frame();
            images.row(
                    frame.name(),
                    frame.number(),
                    frame.width(),
                    frame.height(),
                    survey.depth(),
                    image.min(),
                    image.max(),
                    image.mean(),
                    image.topLeftMean());
        }
        Section.Builder section =
                Section.titled("Inputs", "", "What each file was read as.").table(images.build());
        Table.Builder unread = Table.named("skipped", "file reason");
        for (Skipped file : skipped) {
            unread.row(file.name(), file.reason());
            section.warning("Skipped " + file.name() + ": " + file.reason());
        }
        return section.table(unread.build()).build();
    }
}
