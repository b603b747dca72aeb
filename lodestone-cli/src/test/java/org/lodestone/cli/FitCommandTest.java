package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.image.Image;
import org.lodestone.io.model.ModelFile;
import org.lodestone.io.output.PngWriter;
import org.lodestone.ising.Window;

class FitCommandTest {
    @TempDir
    Path folder;

    private int runs;

    private Outcome run(Object... args) {
        return Outcome.of(folder.resolve("results-" + runs++), args);
    }

    /** Smooth ramps of depth 4 with a little noise, whose top layer is never set. */
    private Path images(int count, int side) throws IOException {
        Path images = Files.createDirectories(folder.resolve("images-" + side));
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            int phase = i;
            Image image = Image.of(side, side, 4, (x, y) -> ((x + y) / 3 + phase + random.nextInt(3)) % 8);
            try (OutputStream out = Files.newOutputStream(images.resolve(i + ".png"))) {
                PngWriter.of(image).writeTo(out);
            }
        }
        return images;
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7})
    void agreesWithTheReferenceOnRealImages(int layer) throws Exception {
        SharedData.assertMatchesExpected(
                "fit-layer-" + layer,
                run("fit", SharedData.path("data/vanhateren"), "--layers", layer, "--ridge", 0, "--no-report"));
    }

    @Test
    void theJointFitOfRealImagesRunsAwayWithoutARidgeAndIsFrustratedWithOne() {
        List<Object> args = List.of(
                "fit",
                SharedData.path("data/vanhateren"),
                "--layers=3:9",
                "--patch=3",
                "--samples=30000",
                "--symmetric",
                "--no-report");
        Outcome bare = run(Stream.concat(args.stream(), Stream.of("--ridge=0")).toArray());
        assertThat(bare.err()).contains("The fit of layers 3:9 is running away");

        Outcome safe = run(args.toArray());
        assertThat(safe.table("fit").getFirst()).containsEntry("converged", "true");
        assertThat(safe.table("joint"))
                .filteredOn(row ->
                        row.get("layer_a").equals("5") && !row.get("layer_b").equals("5"))
                .hasSize(6)
                .allMatch(row -> number(row, "j0") < 0);
    }

    /** For two spins, 4J = ln(n₀₀ n₁₁ / n₀₁ n₁₀), and the 0/1 field is the log odds of a spin while the other is 0. */
    @Test
    void twoNamedSpinsHaveTheirClosedForm() throws IOException {
        String rows = "0,0\n".repeat(6) + "0,1\n".repeat(2) + "1,0\n" + "1,1\n".repeat(3);
        Path file = Files.writeString(folder.resolve("votes.csv"), "Ada,<b>\n" + rows.repeat(20));
        Outcome outcome = run("fit", "--spins", file, "--ridge", 0);

        assertThat(outcome.status()).as(outcome.err()).isZero();
        Map<String, String> pair = outcome.table("pairs").getFirst();
        assertThat(pair).containsEntry("name_a", "Ada").containsEntry("name_b", "<b>");
        assertThat(number(pair, "j_01")).isCloseTo(Math.log(9), within(5e-3));
        assertThat(number(outcome.table("spins").getFirst(), "h_01")).isCloseTo(-Math.log(6), within(5e-3));
        assertThat(ModelFile.read(outcome.folder()).model().coupling(0, 1)).isCloseTo(Math.log(9) / 4, within(2e-3));
        assertThat(Files.readString(outcome.folder().resolve("report.html"))).doesNotContain("Ada and <b>");
    }

    @Test
    void aRunawayIsToldOnTheTerminalOnThePageAndInTheTable() throws IOException {
        Path file = Files.writeString(
                folder.resolve("spins.csv"), "a,dead,copy,b\n" + "1,0,1,0\n0,0,0,0\n1,0,1,1\n0,0,0,1\n".repeat(50));
        Outcome bare = run("fit", "--spins", file, "--ridge", 0);
        assertThat(bare.err()).contains("is running away", "determine: dead.", "copy always equals a");
        assertThat(bare.table("fit").getFirst())
                .containsEntry("converged", "false")
                .containsEntry("ending", "runaway");
        assertThat(Files.readString(bare.folder().resolve("report.html"))).contains("is running away");

        Outcome safe = run("fit", "--spins", file, "--no-report");
        assertThat(safe.err()).doesNotContain("running away").contains("copy always equals a");
        assertThat(number(safe.table("fit").getFirst(), "ridge")).isGreaterThanOrEqualTo(1e-4);
        assertThat(safe.out()).contains("Held-out objective", "chosen on held-out samples");

        Outcome hurried = run("fit", "--spins", file, "--ridge", 0.001, "--max-passes", 1, "--no-report");
        assertThat(hurried.err()).contains("has not converged");
        assertThat(hurried.table("fit").getFirst()).containsEntry("converged", "false");
    }

    @Test
    void aTiedModelKeepsItsLattice() throws IOException {
        Outcome outcome = run("fit", images(4, 40), "--layers", "2,4", "--tied", "--radius", 1.5, "--no-report");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(ModelFile.read(outcome.folder()).model().layout())
                .isEqualTo(new Window.Neighbourhood(4, List.of(2, 4), 1.5));
        assertThat(outcome.table("couplings")).hasSize(2 + 3 + 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24})
    void analyzeFitsTheLayersAroundTheCriticalOneThatVary(int side) throws IOException {
        Outcome outcome =
                run("analyze", images(6, side), "--patch", 3, "--samples", 2000, "--no-controls", "--no-report");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        List<String> models =
                outcome.table("fit").stream().map(row -> row.get("model")).toList();
        assertThat(models).contains("layer-2", "layer-3", "joint").doesNotContain("layer-1");
        assertThat(ModelFile.read(outcome.folder().resolve("models/joint.npz"))
                        .model()
                        .layout())
                .isEqualTo(new Window.Patch(4, List.of(2, 3, 4), Math.min(side, 3)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--layers 9:3 | is not a layer",
                "--layers 5 | layers 1 to 4",
                "--layers 99 | layers 1 to",
                "--ridge -1 | --ridge is '-1'",
                "--ridge NaN | --ridge is 'NaN'",
                "--samples 0 | at least 1",
                "--patch 13 | no image has room for 13 x 13",
                "--patch 64 --layers 1:2 | past the limit of 4096",
                "--method exact | up to 20 spins",
                "--radius 2 | needs --tied",
                "--tied --patch 4 | use --radius",
                "--spins votes.csv | either the images"
            })
    void wrongUsageIsExplained(String options, String message) throws IOException {
        Outcome outcome = run(Stream.concat(Stream.of("fit", images(1, 12)), Stream.of(options.split(" ", -1)))
                .toArray());
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(Lodestone.WRONG_USAGE);
        assertThat(outcome.err()).contains(message);
    }
}
