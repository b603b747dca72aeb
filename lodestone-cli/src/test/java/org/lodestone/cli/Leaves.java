package org.lodestone.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.lodestone.image.Ensemble;
import org.lodestone.io.output.PngWriter;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;

/** Dead-leaves images as files. */
final class Leaves {
    private Leaves() {}

    static Path write(Path folder, int count, int width, int height) throws IOException {
        Ensemble leaves = DeadLeaves.ensemble(count, width, height, new Seed(1));
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            try (OutputStream out = Files.newOutputStream(folder.resolve("leaves-" + (100 + i) + ".png"))) {
                PngWriter.of(leaves.image(i)).writeTo(out);
            }
        }
        return folder;
    }

    /** The text of every table under a results folder, by its relative path. */
    static Map<String, String> tables(Path results) throws IOException {
        Map<String, String> tables = new TreeMap<>();
        try (Stream<Path> files = Files.walk(results)) {
            for (Path file : files.filter(f -> f.toString().endsWith(".csv")).toList()) {
                tables.put(results.relativize(file).toString(), Files.readString(file));
            }
        }
        return tables;
    }
}
