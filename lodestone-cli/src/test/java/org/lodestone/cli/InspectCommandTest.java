package org.lodestone.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;
import org.lodestone.io.Inputs;
import org.lodestone.io.output.PngWriter;

class InspectCommandTest {
    @TempDir
    Path folder;

    private Outcome inspect(Object... args) throws IOException {
        return Outcome.of(
                Files.createTempDirectory(folder, "out"),
                Stream.concat(Stream.of("inspect"), Stream.of(args)).toArray());
    }

    private Path png(String name, int depth, IntBinaryOperator pixel) throws IOException {
        Path file = Files.createDirectories(folder.resolve("in")).resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            PngWriter.of(Image.of(64, 64, depth, pixel)).writeTo(out);
        }
        return file;
    }

    @Test
    void aBadFileIsListedAndTheRestAreKept() throws IOException {
        Path good = png("good.png", 8, (x, y) -> x + y);
        Path cut = Files.write(good.resolveSibling("<b>cut.png"), Arrays.copyOf(Files.readAllBytes(good), 60));
        Outcome some = inspect(good.getParent());

        assertThat(some.status()).isEqualTo(3);
        assertThat(some.out()).contains("good.png", "PNG, 8-bit grey", "64 x 64");
        assertThat(some.table("images"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("mean", "63").containsEntry("top_left_mean", "31"));
        assertThat(some.table("skipped")).singleElement().asString().contains("cut.png", "truncated");
        assertThat(some.folder().resolve("report.html")).content(UTF_8).doesNotContain("<b>cut");

        for (Path bad : List.of(cut, Files.createFile(folder.resolve("empty.tif")))) {
            Outcome none = inspect(bad);
            assertThat(none.status()).isEqualTo(1);
            assertThat(none.err())
                    .contains(bad.toString(), "no image could be read")
                    .doesNotContain("\tat ");
            assertThat(none.table("skipped")).hasSize(1);
        }
    }

    @Test
    void saysWhatWouldMislead() throws IOException {
        assertThat(inspect(png("sound.png", 16, (x, y) -> 1021 * x + y)).err())
                .doesNotContain("quantised", "saturated", "constant", "layers");
        assertThat(inspect(png("flat.png", 8, (_, _) -> 9)).err()).contains("flat.png is constant");
        assertThat(inspect(png("burnt.png", 8, (x, y) -> Math.min(255, 5 * x + y)))
                        .err())
                .contains("burnt.png is saturated");
        assertThat(inspect(png("steps.png", 8, (x, _) -> x / 8 * 30)).err()).contains("few distinct levels");
        assertThat(inspect(png("low.png", 16, (x, y) -> 64 * x + y)).err())
                .contains("12-bit data in 16-bit files", "--depth 12");
        assertThat(inspect(png("high.png", 16, (x, y) -> 16 * (64 * x + y))).err())
                .contains("--gain 0.0625 --depth 12");
        assertThat(inspect(png("a.png", 8, (x, y) -> x + y), png("b.png", 8, (x, y) -> x + y))
                        .err())
                .contains("b.png is probably a duplicate");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--limit=0",
                "--depth=17",
                "--crop=0x4",
                "--range=1:1",
                "--gain=NaN",
                "--downsample=0",
                "--channel=mauve",
                "--raw=4x4",
                "--axes=xx"
            })
    void aWrongOptionIsWrongUsage(String option) throws IOException {
        assertThat(inspect(png("a.png", 8, (x, _) -> x), option).status()).isEqualTo(2);
    }

    @Test
    void theBuiltInImagesAreCalledSynthetic() {
        Outcome outcome = Outcome.of(
                folder, "analyze", "--limit", 1, "--samples", 200, "--patch", 2, "--no-controls", "--no-report");

        assertThat(outcome.out()).contains("1 synthetic");
        assertThat(folder.resolve("summary.json")).content(UTF_8).contains("1 synthetic");
    }

    @Test
    void agreesWithOtherDecodersOnEveryTestFile() {
        Path root = SharedData.path("data/formats");
        assertThat(Outcome.rows(root.resolve("expected.csv")))
                .hasSizeGreaterThan(200)
                .allSatisfy(row -> {
                    Image image = Inputs.open(
                                    List.of(root.resolve(row.get("file")).toString()))
                            .ensemble()
                            .image(Integer.parseInt(row.get("frame")));
                    Histogram levels = image.histogram();
                    double corner = image.cornerMean(Math.max(1, image.width() / 2), Math.max(1, image.height() / 2));
                    assertThat(new double[] {
                                image.width(),
                                image.height(),
                                image.depth(),
                                levels.min(),
                                levels.max(),
                                levels.mean(),
                                corner
                            })
                            .as(row.get("file"))
                            .containsExactly(
                                    Stream.of("width", "height", "depth", "min", "max", "mean", "top_left_mean")
                                            .mapToDouble(name -> Double.parseDouble(row.get(name)))
                                            .toArray(),
                                    within(1e-4));
                });
    }

    @Test
    void readsThePhotographsButNotTogether() throws IOException {
        assertThat(inspect(SharedData.path("data/photos/bsds")).err()).contains("All 40 images", "JPEG");
        assertThat(inspect(SharedData.path("data/photos/kyoto")).table("images"))
                .hasSize(12);
        Outcome both = inspect(SharedData.path("data/photos"));
        assertThat(both.status()).isEqualTo(1);
        assertThat(both.err()).contains("mixed depths", "--depth");
    }
}
