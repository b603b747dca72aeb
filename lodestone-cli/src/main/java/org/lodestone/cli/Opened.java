package org.lodestone.cli;

import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lodestone.LodestoneException;
import org.lodestone.image.Skipped;
import org.lodestone.io.Inputs;
import org.lodestone.io.output.Csv;
import org.lodestone.io.output.Facts;
import org.lodestone.io.output.ResultsFolder;
import org.lodestone.report.Numbers;
import org.lodestone.report.Report;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.section.InputSection;
import org.lodestone.study.Study;

/**
 * The images of a run.
 *
 * @param study null if no file had a header that could be read
 */
record Opened(Inputs inputs, @Nullable Study study) {
    /** What must be the same when the run is resumed. */
    Facts stamps() {
        Map<String, String> stamps = new LinkedHashMap<>();
        inputs.files().forEach(file -> stamps.put(file.path(), Invocation.stamp(file.size(), file.modified())));
        return new Facts(stamps);
    }

    /** The files whose headers failed, then those whose pixels have. */
    List<Skipped> skipped() {
        return Stream.concat(inputs.skipped().stream(), study == null ? Stream.empty() : study.skipped().stream())
                .toList();
    }

    boolean nothingRead() {
        return study == null || study.skipped().size() == inputs.ensemble().size();
    }

    /** Such as "48 images". */
    String subject(String noun) {
        return Numbers.count(Objects.requireNonNull(study).survey().images().size(), noun);
    }

    Section section() {
        return InputSection.of(Objects.requireNonNull(study).survey(), inputs, skipped());
    }

    /** Shows why nothing could be read, and leaves skipped.csv unless that would replace earlier results. */
    LodestoneException explain(Terminal terminal, ResultsFolder folder) {
        List<Skipped> skipped = skipped();
        InputSection.warnings(skipped).forEach(terminal::warn);
        if (study == null) {
            inputs.warnings().forEach(terminal::warn);
        }
        if (skipped.isEmpty()) {
            return new LodestoneException("the inputs hold no images." + InputSection.ignored(inputs)
                    + " In a folder or an archive, images are known by their extensions, such as .png, .tif or .npy");
        }
        if (Files.notExists(folder.path().resolve(Report.SUMMARY))) {
            Table table = InputSection.skipped(skipped);
            folder.write(table.path(), Csv.of(table.columns(), table.rows()));
            folder.commit();
        }
        return new LodestoneException("no image could be read");
    }
}
