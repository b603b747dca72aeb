package org.lodestone.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.LodestoneException;
import org.lodestone.cli.Lodestone;
import org.lodestone.cli.Platform;
import org.lodestone.image.Ensemble;
import org.lodestone.io.output.PngWriter;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;

/** Spark in local mode, on loopback, against the same commands on plain threads. */
class LocalModeTest {
    private static final LodestoneOnSpark SPARK = new LodestoneOnSpark(new SparkConf()
            .setMaster("local[2]")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.ui.enabled", "false")
            .set("spark.ui.showConsoleProgress", "false"));

    @TempDir
    static Path images;

    @TempDir
    Path temp;

    @BeforeAll
    static void writeImages() throws IOException {
        Ensemble leaves = DeadLeaves.ensemble(18, 150, 90, new Seed(1));
        Path folder = Files.createDirectory(images.resolve("with spaces é"));
        for (int i = 0; i < leaves.size(); i++) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(i + ".png"))) {
                PngWriter.of(leaves.image(i).crop(150 - i, 90)).writeTo(out);
            }
        }
        byte[] whole = Files.readAllBytes(folder.resolve("3.png"));
        Files.write(folder.resolve("3.png"), Arrays.copyOf(whole, whole.length / 2));
    }

    @AfterAll
    static void stopSpark() {
        SPARK.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "layers",
                "spectrum --series median,scrambled",
                "patches --shapes 3x3,5x5,8x8,1x64",
                "clusters",
                "analyze --samples 3000 --patch 3"
            })
    void theTablesAreThoseOfOneMachine(String command) throws IOException {
        assertThat(Lodestone.run(Platform.LOCAL, arguments(command, "plain"))).isEqualTo(3);
        assertThat(SPARK.run(arguments(command, "spark"))).isEqualTo(3);
        try (Stream<Path> tables = Files.list(temp.resolve("plain/tables"))) {
            assertThat(tables.toList())
                    .hasSizeGreaterThan(2)
                    .allSatisfy(table -> assertThat(temp.resolve("spark/tables").resolve(table.getFileName()))
                            .hasSameTextualContentAs(table));
        }
    }

    @Test
    void aFailureOnAnExecutorKeepsItsMessage() {
        assertThatThrownBy(() -> SPARK.cluster().map("failing", 2, _ -> {
                    throw new LodestoneException("the remedy");
                }))
                .isInstanceOf(LodestoneException.class)
                .hasMessage("the remedy");
    }

    private String[] arguments(String command, String folder) {
        return Stream.concat(
                        Stream.of(command.split(" ", -1)),
                        Stream.of(
                                images.toString(),
                                "--no-report",
                                "--quiet",
                                "-o",
                                temp.resolve(folder).toString()))
                .toArray(String[]::new);
    }
}
