package org.lodestone.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.lodestone.image.Ensemble;
import org.lodestone.io.output.PngWriter;

/** Ensembles as files, for the command line to read. */
final class ImageFolder {
    private ImageFolder() {}

    static Path of(Path folder, Ensemble images) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < images.size(); i++) {
            Files.write(
                    folder.resolve(String.format(Locale.ROOT, "%03d.png", i)),
                    PngWriter.of(images.image(i)).bytes());
        }
        return folder;
    }
}
