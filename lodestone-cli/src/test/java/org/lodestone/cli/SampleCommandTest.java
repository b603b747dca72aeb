package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.generative.Model;
import org.lodestone.io.array.NdArray;
import org.lodestone.io.array.Npz;
import org.lodestone.io.model.GenerativeArrays;
import org.lodestone.io.model.ModelFile;

class SampleCommandTest {
    @TempDir
    static Path shared;

    private static Path leaves = Path.of("");
    private static Path stack = Path.of("");

    @TempDir
    Path temp;

    @BeforeAll
    static void fitAStack() throws IOException {
        leaves = Leaves.write(shared.resolve("leaves"), 6, 64, 48);
        stack = done(Outcome.of(
                        shared.resolve("stack"),
                        "fit",
                        leaves,
                        "--tied",
                        "--layers",
                        "5:7",
                        "--radius",
                        1.5,
                        "--no-report"))
                .folder();
    }

    private static Outcome done(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }

    private Outcome run(String folder, Object... args) {
        return done(Outcome.of(temp.resolve(folder), args));
    }

    private static List<String> column(Outcome outcome, String table, String name) {
        return outcome.table(table).stream().map(row -> row.get(name)).toList();
    }

    private static double number(Outcome outcome, String table, int row, String name) {
        return Double.parseDouble(column(outcome, table, name).get(row));
    }

    private static double headline(Outcome outcome, String label) {
        String line = outcome.out()
                .lines()
                .filter(each -> each.startsWith(label))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(line.split(" {2,}", -1)[1].replace('−', '-'));
    }

    private static NdArray samples(Outcome outcome) throws IOException {
        try (InputStream in = Files.newInputStream(outcome.folder().resolve("samples.npy"))) {
            return NdArray.read(in);
        }
    }

    private Path model(Map<String, NdArray> arrays) throws IOException {
        return Files.write(temp.resolve("made.npz"), Npz.of(arrays).bytes());
    }

    @Test
    void aModelMadeElsewhereIsSampledAndItsSamplesFitBack() throws IOException {
        Path made = model(
                Map.of("J", NdArray.of(new double[] {0, 0.6, 0.6, 0}, 2, 2), "h", NdArray.of(new double[] {0.3, 0})));
        Outcome drawn = run("drawn", "sample", made, "--count", 50_001);
        assertThat(drawn.err()).contains("were not checked");
        assertThat(samples(drawn).shape()).containsExactly(50_001, 2);
        Outcome fitted =
                run("fitted", "fit", "--spins", drawn.folder().resolve("samples.npy"), "--no-report", "--check");
        // Five standard errors.
        assertThat(ModelFile.read(fitted.folder()).model().coupling(0, 1)).isCloseTo(0.6, within(0.03));
        assertThat(column(fitted, "checks", "agrees")).containsExactly("true");
    }

    @Test
    void patchesAreRefinedUntilTheyAgreeAndTheRefinedModelNeedsNoMore() throws IOException {
        Outcome fit = run(
                "fit", "fit", leaves, "--layers", 6, "--patch", 3, "--samples", 20_000, "--ridge", 30, "--no-report");
        assertThat(fit.folder().resolve("tables/checks.csv")).doesNotExist();
        Outcome first = run("first", "sample", fit.folder(), "--count", 100);
        assertThat(column(first, "checks", "agrees")).containsExactly("false", "true");
        assertThat(Files.readString(first.folder().resolve("report.html")))
                .contains("Pair correlations", "The summed spin", "Spectra", "Entropies");
        Outcome second = run("second", "sample", first.folder(), "--no-report");
        assertThat(column(second, "checks", "agrees")).containsExactly("true");
        assertThat(second.folder().resolve("model.npz")).doesNotExist();
        assertThat(run("raw", "sample", fit.folder(), "--refine", "never", "--no-report")
                        .err())
                .contains("do not match");
    }

    @Test
    void hiddenUnitsAreShownComparedStoredAndSampled() throws IOException {
        Outcome fit = run(
                "fit", "fit", leaves, "--layers", 6, "--patch", 3, "--samples", 20_000, "--hidden", 3, "--symmetric");
        assertThat(fit.table("filters")).hasSize(27);
        assertThat(column(fit, "comparison", "model"))
                .containsExactly(
                        "independent", "nearest-neighbour", "pairwise", "pairwise-by-likelihood", "hidden", "entropy");
        assertThat(fit.table("symmetry")).isNotEmpty();
        assertThat(Npz.read(fit.folder().resolve("model.npz")).get("W").shape()).containsExactly(3, 9);
        assertThat(column(
                        run("drawn", "sample", fit.folder(), "--tempering", "always", "--sweeps", 2),
                        "checks",
                        "agrees"))
                .endsWith("true");
    }

    @Test
    void ternaryPatchesAndLatticesHaveThreeValues() throws IOException {
        Outcome patches = run("patches", "fit", leaves, "--base", 3, "--patch", 2, "--samples", 5000, "--no-report");
        assertThat(samples(run("drawn", "sample", patches.folder(), "--no-report"))
                        .doubles())
                .containsOnly(0, 1, 2);
        Outcome tied = run("tied", "fit", leaves, "--base", 3, "--layers", 5, "--tied", "--radius", 1, "--no-report");
        Outcome images =
                run("images", "sample", tied.folder(), "--size", 32, "--lattice", 32, "--steps", 60, "--sweeps", 10);
        assertThat(column(run("read", "layers", images.folder(), "--no-report"), "images", "max"))
                .hasSize(4)
                .containsOnly("2");
    }

    @Test
    void oneLayerGivesOneBitImagesOfAnySizeAndNumber() {
        Outcome fit = run("fit", "fit", leaves, "--tied", "--radius", 1.5);
        assertThat(fit.table("checks")).hasSize(1);
        Outcome drawn = run(
                "drawn",
                "sample",
                fit.folder(),
                "--size",
                "40x17",
                "--count",
                11,
                "--lattice",
                32,
                "--steps",
                60,
                "--sweeps",
                10);
        assertThat(run("read", "layers", drawn.folder(), "--no-report").table("images"))
                .hasSize(11)
                .allSatisfy(row -> assertThat(row)
                        .containsEntry("width", "40")
                        .containsEntry("height", "17")
                        .containsEntry("depth", "1"));
    }

    @Test
    void aStackIsPutTogetherFromTheTopDownWhateverTheThreads() throws IOException {
        Function<Integer, Outcome> draw = threads -> run(
                "drawn" + threads,
                "sample",
                stack,
                "--size",
                64,
                "--lattice",
                64,
                "--refine",
                "always",
                "--sweeps",
                4,
                "--threads",
                threads,
                "--no-report");
        Outcome drawn = draw.apply(1);
        assertThat(column(drawn, "drift", "layer")).containsExactly("5", "6", "7");
        assertThat(number(drawn, "checks", 1, "gap")).isLessThan(0.1);
        Model refined = GenerativeArrays.model(ModelFile.read(drawn.folder()), drawn.folder());
        assertThat(refined.magnet().isCascade()).isTrue();
        assertThat(refined.machine().lateral()).isEqualTo(ModelFile.read(stack).model());
        assertThat(run("read", "layers", drawn.folder(), "--no-report").table("layers"))
                .filteredOn(
                        row -> row.get("base").equals("2") && !row.get("layer").matches("[567]"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row).containsEntry("m", "-1"));
        assertThat(draw.apply(3).folder().resolve("images/sample-4.png"))
                .hasSameBinaryContentAs(drawn.folder().resolve("images/sample-4.png"));
    }

    @Test
    void theLowLayersOfRealImagesAreFilledIn() {
        Outcome filled = run(
                "filled",
                "sample",
                stack,
                "--fill",
                leaves,
                "--keep",
                5,
                "--refine",
                "never",
                "--lattice",
                32,
                "--sweeps",
                20);
        assertThat(column(filled, "fill", "layer")).hasSize(12).containsOnly("6", "7");
        assertThat(filled.folder().resolve("images/filled-6.png")).exists();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sample STACK --count 0|--count is 0",
                "sample STACK --sweeps 0|--sweeps is 0",
                "sample STACK --size 9000|--size is 9000",
                "sample STACK --lattice 3|--lattice is 3",
                "sample STACK --tempering always|is for fully connected models",
                "sample STACK --keep 5|--keep needs --fill",
                "sample STACK --fill LEAVES --keep 7|--keep is 7, but must be from 5 to 6",
                "sample STACK --fill LEAVES --size 9|does not go with --fill",
                "sample MADE --size 8|needs a model from 'lodestone fit --tied'",
                "sample MADE --refine always|needs the data's moments",
                "fit LEAVES --base 17|--base is 17",
                "fit LEAVES --base 3 --hidden 2|needs binary layers",
                "fit LEAVES --base 3 --layers 12|have layers 1 to",
                "fit LEAVES --base 3 --layers 1:9 --patch 2|holds at most 8",
                "fit LEAVES --tied --hidden 2|not for --tied",
                "fit LEAVES --hidden 2 --method exact --patch 2|leave out --method",
                "fit LEAVES --samples 1 --compare|at least two samples",
                "fit --spins MADE --base 3|not for --spins"
            })
    void wrongUsageIsRefused(String words, String message) throws IOException {
        Map<String, Path> paths = Map.of(
                "STACK", stack,
                "LEAVES", leaves,
                "MADE", model(Map.of("J", NdArray.of(new double[1], 1, 1), "h", NdArray.of(new double[1]))));
        Object[] args = Stream.of(words.split(" ", -1))
                .map(word -> paths.containsKey(word) ? paths.get(word) : word)
                .toArray();
        Outcome outcome = Outcome.of(temp.resolve("out"), args);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"base", "data_products", "data_sums", "data_entropies", "links", "W"})
    void anArrayThatDoesNotSuitTheModelIsAnError(String name) throws IOException {
        Map<String, NdArray> arrays = new LinkedHashMap<>(Npz.read(stack.resolve("model.npz")));
        arrays.put(name, NdArray.of(new double[4], 1, 4));
        Outcome outcome = Outcome.of(temp.resolve("out"), "sample", model(arrays));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("cannot be read as a model");
    }

    @ParameterizedTest
    @CsvSource({"hidden-v1.npz, 2, 2", "cascade-v1.npz, 3, 0"})
    void filesOfVersionOneStillOpen(String name, int base, int hidden) throws IOException {
        Path path = temp.resolve(name);
        try (InputStream in = getClass().getResourceAsStream(name)) {
            Files.copy(in, path);
        }
        ModelFile file = ModelFile.read(path);
        Model model = GenerativeArrays.model(file, path);
        assertThat(model.machine().alphabet().base()).isEqualTo(base);
        assertThat(model.machine().hidden()).hasSize(hidden);
        assertThat(model.magnet() == null || model.magnet().isCascade()).isTrue();
        assertThat(GenerativeArrays.file(model, file).bytes()).isEqualTo(file.bytes());
    }

    @Test
    void imagesFromRealLayerSixHaveItsEntropy() {
        Outcome fit = run("fit", "fit", SharedData.path("data/vanhateren"), "--layers", 6, "--tied", "--no-report");
        Outcome drawn = run("drawn", "sample", fit.folder(), "--size", 192, "--lattice", 192, "--no-report");
        assertThat(headline(drawn, "3 × 3 entropy of the samples"))
                .isCloseTo(headline(drawn, "3 × 3 entropy of the data"), withinPercentage(10));
    }

    @Test
    void hiddenUnitsBeatPairsOnRealPatches() {
        Outcome fit = run(
                "fit",
                "fit",
                SharedData.path("data/vanhateren"),
                "--layers",
                6,
                "--patch",
                4,
                "--compare",
                "--no-report");
        assertThat(column(fit, "comparison", "model").get(4)).isEqualTo("hidden");
        assertThat(number(fit, "comparison", 4, "saving_low")).isPositive();
        assertThat(number(fit, "comparison", 4, "lead_low")).isPositive();
    }
}
