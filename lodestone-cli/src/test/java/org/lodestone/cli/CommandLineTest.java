package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.io.output.PngWriter;
import org.lodestone.report.Report;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;

class CommandLineTest {
    @TempDir
    Path temp;

    private static String help(String... args) {
        StringWriter out = new StringWriter();
        assertThat(Lodestone.run(new PrintWriter(out), new PrintWriter(new StringWriter()), args))
                .isZero();
        return out.toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "analyze",
                "layers",
                "spectrum",
                "patches",
                "fit",
                "clusters",
                "compare",
                "inspect",
                "decompose",
                "synth",
                "simulate",
                "sample",
                "download",
                "report"
            })
    void everyCommandIsListedAndHasAnExample(String command) {
        assertThat(help("--help")).containsPattern("(?m)^  " + command + " ");
        assertThat(help(command, "--help")).containsPattern("(?s)Example.*lodestone " + command);
    }

    @ParameterizedTest
    @CsvSource({
        "layers --thread 2, --threads",
        "spectrum x --windw none, --window",
        "analyse, analyze",
        "layers x --bases 1, base from 2",
        "spectrum x --fit-range 0.3:0.1, LO < HI",
        "layers, INPUT"
    })
    void wrongUsageSaysWhatWasMeantAndLeavesNoFolder(String line, String advice) {
        Outcome outcome = Outcome.of(temp.resolve("results"), (Object[]) line.split(" ", -1));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(advice).doesNotContain("\tat ");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theSummaryHasTheCommandThatRepeatsTheRun() throws IOException {
        Path images = Leaves.write(temp.resolve("it's here"), 3, 40, 30);
        Outcome outcome = Outcome.of(temp.resolve("results"), "layers", images, "--bases", "2,7", "--no-report");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("Median layer");
        assertThat(outcome.folder().resolve("summary.json"))
                .content()
                .contains("lodestone layers '" + temp + "/it'\\\\''s here' --bases 2,7 --no-report\"");
        assertThat(outcome.folder().resolve("report.html")).doesNotExist();
        assertThat(Outcome.of(outcome.folder(), "layers", images).status()).isEqualTo(1);
    }

    @Test
    void decomposeWritesLayersThatAddUpToItsRebuild() throws IOException {
        Path images = Leaves.write(temp.resolve("images"), 1, 40, 30);
        Path folder = Outcome.of(temp.resolve("results"), "decompose", images, "--layers", "5:6,9")
                .folder();
        int[] original = pixels(images.resolve("leaves-100.png"));
        assertThat(pixels(folder.resolve("images/rebuilt.png")))
                .isEqualTo(
                        IntStream.of(original).map(v -> v & (1024 | 512 | 64)).toArray());
        assertThat(pixels(folder.resolve("images/layer-06.png")))
                .isEqualTo(IntStream.of(original).map(v -> v / 512 % 2).toArray());
        assertThat(pixels(folder.resolve("images/negative.png")))
                .isEqualTo(IntStream.of(original).map(v -> 32_767 - v).toArray());
    }

    @Test
    void imagesInMemoryGiveTheTablesOfTheSameImagesInFiles() throws IOException {
        Outcome files = Outcome.of(
                temp.resolve("files"),
                "analyze",
                Leaves.write(temp.resolve("images"), 3, 60, 50),
                "--samples",
                "1000",
                "--patch",
                "3",
                "--no-report");
        Ensemble leaves = DeadLeaves.ensemble(3, 60, 50, new Seed(1));
        Report report =
                Lodestone.analyze(leaves, temp.resolve("memory"), "--samples", "1000", "--patch", "3", "--no-report");
        assertThat(report.subject()).isEqualTo("3 images");
        for (String table : List.of("layers", "spectrum", "entropy", "couplings")) {
            assertThat(Outcome.rows(temp.resolve("memory/tables/" + table + ".csv")))
                    .isEqualTo(files.table(table));
        }
        assertThatThrownBy(() -> Lodestone.analyze(leaves, temp.resolve("memory")))
                .hasMessageContaining("not empty");
    }

    private static int[] pixels(Path png) throws IOException {
        return javax.imageio.ImageIO.read(png.toFile()).getRaster().getPixels(0, 0, 40, 30, (int[]) null);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1", "1, 70, 1, 8", "3, 2, 9, 8", "1, 40, 40, 15", "9, 33, 20, 1", "9, 24, 24, 0"})
    void analyzeCopesWithDegenerateEnsembles(int count, int width, int height, int depth) throws IOException {
        Path images = Files.createDirectory(temp.resolve("images"));
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            try (OutputStream out = Files.newOutputStream(images.resolve(i + ".png"))) {
                PngWriter.of(Image.of(width, height, Math.max(1, depth), (_, _) -> random.nextInt(1 << depth)))
                        .writeTo(out);
            }
        }
        Outcome outcome = Outcome.of(temp.resolve("results"), "analyze", images, "--samples", "1000", "--patch", "3");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.table("images")).hasSize(count);
        assertThat(outcome.out() + outcome.err()).doesNotContain("NaN", "Infinity");
    }

    @ParameterizedTest
    @ValueSource(strings = {"layers", "spectrum"})
    void theVanHaterenImagesGiveTheReferencesTables(String command) throws IOException, InterruptedException {
        SharedData.assertMatchesExpected(
                command,
                Outcome.of(temp.resolve("results"), command, SharedData.path("data/vanhateren"), "--no-report"));
    }
}
