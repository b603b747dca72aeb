package org.lodestone.report.section.patches;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.patches.Patches;
import org.lodestone.report.Section;

/** The sections on Stephens et al., in the paper's order. */
public final class PatchSections {
    private PatchSections() {}

    public static List<Section> of(Patches patches) {
        List<Section> sections = new ArrayList<>(List.of(
                EntropySection.of(patches),
                ScalingSection.of(patches),
                HeatSection.of(patches),
                ZipfSection.of(patches)));
        patches.landscape().ifPresent(landscape -> sections.add(MinimaSection.of(patches, landscape)));
        return List.copyOf(sections);
    }
}
