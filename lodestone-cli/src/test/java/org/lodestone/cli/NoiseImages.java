package org.lodestone.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** Folders of 8-bit white noise. */
final class NoiseImages {
    private NoiseImages() {}

    static Path write(Path folder, int count, int width, int height) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
            int[] pixels =
                    new SplittableRandom(i).ints((long) width * height, 0, 256).toArray();
            image.getRaster().setPixels(0, 0, width, height, pixels);
            ImageIO.write(
                    image, "png", folder.resolve("noise-" + (100 + i) + ".png").toFile());
        }
        return folder;
    }
}
