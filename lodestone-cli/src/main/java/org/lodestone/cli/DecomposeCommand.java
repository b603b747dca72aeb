package org.lodestone.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.io.output.PngWriter;
import org.lodestone.layers.Decomposition;
import org.lodestone.report.figure.Tone;
import org.lodestone.report.section.DecompositionSection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "decompose",
        description = "Draw one image's layers, its negative, and its rebuild from chosen layers.",
        footer = "%nExample: lodestone decompose imk00001.iml --layers 3:6")
final class DecomposeCommand extends ResultsCommand {
    @Mixin
    ImageOptions images;

    @Option(
            names = "--base",
            paramLabel = "B",
            converter = LayerOptions.Base.class,
            order = 10,
            description = "The base to decompose in (default: 2).")
    private int base = 2;

    @Option(
            names = "--layers",
            paramLabel = "A[:B][,...]",
            converter = LayerList.Converter.class,
            order = 11,
            description =
                    "The layers to rebuild from, such as 3:6 or 1,4:5 (default: the top three that are not empty).")
    private @Nullable LayerList layers;

    @Override
    void perform(Run run) {
        Ensemble ensemble = run.study(images).readable();
        if (ensemble.size() > 1) {
            throw run.wrongUsage("decompose takes one image, but there are " + ensemble.size()
                    + ". Name one file, or add --limit 1");
        }
        Image image = ensemble.image(0);
        Decomposition decomposition = new Decomposition(base, image.depth());
        List<Integer> chosen =
                layers == null ? topLayers(image, decomposition) : layers.within(run, decomposition.length());
        run.setting("layers", chosen);

        Tone tone = Tone.of(image);
        Map<String, Supplier<Image>> files = new LinkedHashMap<>();
        files.put("images/image", () -> image);
        files.put("images/negative", image::negative);
        files.put("images/rebuilt", () -> decomposition.rebuild(image, chosen));
        files.put("pictures/image", () -> tone.show(image));
        files.put("pictures/negative", () -> tone.show(image).negative());
        files.put("pictures/rebuilt", () -> tone.show(decomposition.rebuild(image, chosen)));
        IntStream.rangeClosed(1, decomposition.length()).forEach(layer -> {
            String name = String.format(Locale.ROOT, "layer-%02d", layer);
            files.put("images/" + name, () -> decomposition.layer(image, layer));
            files.put("pictures/" + name, () -> Tone.linear(base - 1).show(decomposition.layer(image, layer)));
        });
        List<Map.Entry<String, Supplier<Image>>> entries = List.copyOf(files.entrySet());
        run.workers()
                .fitting(8L * image.pixels().length)
                .forEach(
                        entries.size(),
                        i -> run.folder()
                                .write(
                                        entries.get(i).getKey() + ".png",
                                        PngWriter.of(entries.get(i).getValue().get())));
        run.add(DecompositionSection.of(ensemble.frames().getFirst().name(), image, decomposition, chosen));
    }

    private static List<Integer> topLayers(Image image, Decomposition decomposition) {
        return IntStream.rangeClosed(1, decomposition.length())
                .dropWhile(layer -> decomposition.weight(layer)
                        > Math.max(1, image.histogram().max()))
                .limit(3)
                .boxed()
                .toList();
    }
}
