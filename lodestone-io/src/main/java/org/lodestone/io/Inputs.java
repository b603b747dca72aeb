package org.lodestone.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.image.Skipped;
import org.lodestone.image.UnreadableImageException;

/** The van Hateren images found under some paths, and the files that could not be read. */
public record Inputs(Ensemble ensemble, List<Skipped> skipped) {
    private static final int STORED_WIDTH = 1536;
    private static final int WIDTH = 1532;
    private static final int HEIGHT = 1024;
    private static final int DEPTH = 15;
    private static final int BAND_ROWS = 64;
    private static final ThreadLocal<ByteBuffer> BAND =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(2 * STORED_WIDTH * BAND_ROWS));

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
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer band = BAND.get();
            ShortBuffer stored = band.clear().asShortBuffer();
            short[] pixels = new short[WIDTH * HEIGHT];
            for (int y = 0; y < HEIGHT; y++) {
                if (y % BAND_ROWS == 0 && channel.read(band.clear()) < band.capacity()) {
                    throw new UnreadableImageException("truncated");
                }
                stored.get(y % BAND_ROWS * STORED_WIDTH + 2, pixels, y * WIDTH, WIDTH);
            }
            return Image.wrap(WIDTH, HEIGHT, DEPTH, pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
