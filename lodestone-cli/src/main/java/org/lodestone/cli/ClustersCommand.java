package org.lodestone.cli;

import java.util.List;
import java.util.function.Supplier;
import org.lodestone.layers.LayerStatistic;
import org.lodestone.layers.Layers;
import org.lodestone.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "clusters",
        description = "Cluster sizes, spanning and fractal dimension in each layer and across thresholds.",
        footer = "%nExample: lodestone clusters images/ --cluster-sample 200")
final class ClustersCommand extends ResultsCommand {
    @Mixin
    ImageOptions images;

    @Mixin
    ClusterOptions clusters;

    @Mixin
    PerImageOption perImage;

    @Override
    void perform(Run run) {
        clusters.check(run);
        Study study = run.study(images);
        // With no bases this finds only the median layer.
        Supplier<Layers> layers = study.plan(new LayerStatistic(study.depth(), List.of()));
        clusters.plan(run, study, () -> layers.get().criticalLayer()).run();
        perImage.perform(run, study);
    }
}
