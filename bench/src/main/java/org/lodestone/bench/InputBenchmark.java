package org.lodestone.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.io.Inputs;
import org.lodestone.io.array.NdArray;
import org.lodestone.io.output.Content;
import org.lodestone.io.output.PngWriter;
import org.lodestone.io.spins.SpinFile;
import org.lodestone.ising.Spins;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;
import org.openjdk.jmh.annotations.Benchmark;

/** Writing and reading a megapixel of PNG, and packing ten million spins, on one thread. */
public class InputBenchmark extends Timed {
    private final Image image = DeadLeaves.ensemble(1, 1000, 1000, new Seed(0)).image(0);
    private final Ensemble png;
    private final Path spins;

    public InputBenchmark() {
        png = Inputs.open(List.of(saved(PngWriter.of(image)).toString())).ensemble();
        SplittableRandom random = new SplittableRandom(0);
        byte[] values = new byte[25_000 * 400];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) (random.nextBoolean() ? 1 : -1);
        }
        spins = saved(NdArray.of(values, 25_000, 400));
    }

    private static Path saved(Content content) {
        try {
            Path file = Files.createTempFile("lodestone-bench", "");
            file.toFile().deleteOnExit();
            return Files.write(file, content.bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Benchmark
    public void writePng() throws IOException {
        PngWriter.of(image).writeTo(OutputStream.nullOutputStream());
    }

    @Benchmark
    public Image readPng() {
        return png.image(0);
    }

    @Benchmark
    public Spins readSpins() {
        return SpinFile.read(spins, null, SpinFile.LAST_AXIS, _ -> {});
    }
}
