package org.lodestone.patches;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lodestone.patches.basins.Landscape;
import org.lodestone.patches.basins.ReceptiveFields;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.LargePatterns;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.patches.count.SmallPatterns;
import org.lodestone.patches.thermo.Scaling;
import org.lodestone.patches.thermo.Thermodynamics;
import org.lodestone.study.Study;
import org.lodestone.study.Workers;

/**
 * Stephens' analysis of an ensemble.
 *
 * <pre>{@code
 * Study study = new Study(ensemble);
 * Binarization median = new Binarization.Level(study.survey().histogram().threshold());
 * Patches patches = Patches.plan(study, new PatchSettings(List.of(new Shape(3, 3)), median)).get();
 * Estimate bits = patches.shapes().getFirst().entropy().nsb();
 * }</pre>
 *
 * @param shapes those that fit in some image, in the order of the settings
 * @param whiteShare the share of the binary images' pixels that are white
 * @param scalings those of the small shapes
 * @param landscape present if 4 × 4 is among the shapes
 */
public record Patches(
        PatchSettings settings,
        double whiteShare,
        List<Thermodynamics> shapes,
        List<Scaling> scalings,
        Optional<Landscape> landscape,
        Optional<ReceptiveFields> receptiveFields) {
    /** Has the patterns counted in the study's next pass. The supplier does the rest of the work: ask it once. */
    public static Supplier<Patches> plan(Study study, PatchSettings settings) {
        Supplier<SmallPatterns.Result> small = study.plan(new SmallPatterns(
                settings.binarization(),
                settings.shapes().stream().filter(Shape::isSmall).toList()));
        Supplier<List<Census>> large = LargePatterns.plan(
                study,
                settings.binarization(),
                settings.shapes().stream().filter(shape -> !shape.isSmall()).toList(),
                settings.memory());
        return () -> finish(study, settings, small.get(), large.get());
    }

    private static Patches finish(Study study, PatchSettings settings, SmallPatterns.Result small, List<Census> large) {
        Workers workers = study.workers();
        List<Scaling> scalings = small.blockings().stream()
                .filter(counts -> counts.getFirst().samples() > 0)
                .map(counts -> Scaling.of(counts, workers))
                .toList();
        List<Census> censuses = new ArrayList<>(large);
        censuses.addAll(workers.map(
                scalings.size(), i -> scalings.get(i).counts().getFirst().census()));
        List<Thermodynamics> shapes = censuses.stream()
                .filter(census -> census.whole().samples() > 0)
                .sorted(Comparator.comparingInt(census -> settings.shapes().indexOf(census.shape())))
                .map(census -> Thermodynamics.of(census, workers))
                .toList();
        Optional<Landscape> landscape = scalings.stream()
                .filter(scaling -> scaling.shape().equals(Landscape.SHAPE))
                .map(scaling -> new Landscape(scaling.counts().getFirst(), study.seed()))
                .findFirst();
        Optional<ReceptiveFields> fields = landscape
                .filter(_ -> settings.receptiveFields())
                .map(found -> ReceptiveFields.plan(study, found, settings.binarization())
                        .get());
        return new Patches(settings, small.whiteShare(), shapes, scalings, landscape, fields);
    }

    /** Each pattern's count in the images as they are, for the small shapes. */
    public List<PatternCounts> counts() {
        return scalings.stream().map(scaling -> scaling.counts().getFirst()).toList();
    }

    /** The results of one shape, if it was asked for and fits in some image. */
    public Optional<Thermodynamics> shape(Shape shape) {
        return shapes.stream().filter(result -> result.shape().equals(shape)).findFirst();
    }
}
