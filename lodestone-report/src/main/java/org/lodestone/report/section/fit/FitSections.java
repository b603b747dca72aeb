package org.lodestone.report.section.fit;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Window;
import org.lodestone.ising.fit.Fit;
import org.lodestone.report.Section;

/** The sections on some fits: one for the models of single layers, and one for each other model. */
public final class FitSections {
    private FitSections() {}

    /** The cautions are warnings on the samples, such as what was left out of them. */
    public static List<Section> of(List<Fit> fits, List<String> cautions) {
        List<Section.Builder> sections = new ArrayList<>();
        List<Fit> singles = fits.stream().filter(FitSections::isOfOneLayer).toList();
        boolean alone = fits.size() == 1;
        if (!singles.isEmpty()) {
            sections.add(LayerFitSection.of(singles, alone));
        }
        for (Fit fit : fits) {
            if (!(fit.model().layout() instanceof Window)) {
                sections.add(SpinFitSection.of(fit));
            } else if (!isOfOneLayer(fit)) {
                sections.add(JointFitSection.of(fit, alone));
            }
        }
        sections.stream().limit(1).forEach(first -> cautions.forEach(first::warning));
        return sections.stream().map(Section.Builder::build).toList();
    }

    /** A model's name in the tables and under {@code models/}: layer-6, joint, tied-layer-6, tied-joint or spins. */
    public static String name(Layout layout) {
        if (!(layout instanceof Window window)) {
            return "spins";
        }
        return (window instanceof Window.Neighbourhood ? "tied-" : "")
                + (window.layers().size() == 1 ? "layer-" + window.layers().getFirst() : "joint");
    }

    private static boolean isOfOneLayer(Fit fit) {
        return fit.model().layout() instanceof Window window && window.layers().size() == 1;
    }
}
