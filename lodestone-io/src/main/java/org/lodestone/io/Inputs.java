package org.lodestone.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.image.Skipped;

/** The van Hateren images found under some paths, and the files that could not be read. */
public record Inputs(Ensemble ensemble, List<Skipped> skipped) {
    private static final int STORED_WIDTH = 1536;
    private static final int WIDTH = 1532;
    private static final int HEIGHT = 1024;
    private static final int DEPTH = 15;

    public static Inputs open(List<String> inputs) {
        List<Frame> frames = new ArrayList<>();
        for (String input : inputs) {
            try (Stream<Path> files = Files.walk(Path.of(input))) {
                files.map(Path::toString)
                        .filter(name -> name.endsWith(".iml") || name.endsWith(".imc"))
                        .sorted()
                        .forEach(name -> frames.add(new Frame(name, 0, WIDTH, HEIGHT)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Inputs(
                Ensemble.of(
                        DEPTH, frames, index -> read(Path.of(frames.get(index).name()))),
                List.of());
    }

    private static Image read(Path file) {
        try {
            ShortBuffer stored = ByteBuffer.wrap(Files.readAllBytes(file)).asShortBuffer();
            short[] pixels = new short[WIDTH * HEIGHT];
            for (int y = 0; y < HEIGHT; y++) {
                stored.get(y * STORED_WIDTH + 2, pixels, y * WIDTH, WIDTH);
            }
            return Image.wrap(WIDTH, HEIGHT, DEPTH, pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
