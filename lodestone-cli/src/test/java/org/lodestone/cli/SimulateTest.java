package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Statistical bounds are four standard errors or more: with other seeds, a false alarm in under one run of a thousand. */
class SimulateTest {
    @TempDir
    Path folder;

    private Outcome run(String name, String line, Object... more) {
        return Outcome.of(
                folder.resolve(name),
                Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(more)).toArray());
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    @Test
    void writesEverySweepAndTheSameOnAnyNumberOfThreads() {
        String line = "simulate --size 16 --j1 0.44 --sweeps 4003 --save 5 --threads";
        Outcome one = run("one", line, 1);
        List<Map<String, String>> series = one.table("series");
        Map<String, String> energy = one.table("observables").getFirst();

        assertThat(one.status()).isZero();
        assertThat(one.err()).doesNotContain("warning");
        assertThat(series).hasSize(4003).isEqualTo(run("three", line, 3).table("series"));
        assertThat(series.get(3002)).containsEntry("chain", "2").containsEntry("step", "1000");
        assertThat(series.getLast()).containsEntry("chain", "3").containsEntry("step", "999");
        assertThat(one.table("observables").stream().map(row -> row.get("name")))
                .containsExactly("energy", "abs_magnetization", "heat", "susceptibility", "binder");
        assertThat(number(energy, "value"))
                .isCloseTo(
                        series.stream()
                                .mapToDouble(row -> number(row, "energy"))
                                .average()
                                .orElseThrow(),
                        within(1e-8))
                .isCloseTo(number(energy, "exact"), within(4 * number(energy, "error")));
        assertThat(run("saved", "inspect", one.folder()).table("images"))
                .hasSize(5)
                .allSatisfy(row -> assertThat(row).containsEntry("depth", "1"));
    }

    @Test
    void saysWhenTheRunWasTooShort() {
        Outcome outcome = run("short", "simulate --size 16 --sweeps 40");

        assertThat(outcome.err()).contains("too short", "--sweeps");
        assertThat(outcome.table("observables").getFirst()).containsEntry("verdict", "too_short");
    }

    @Test
    void scansTheTemperatureAlongTheExactCurve() {
        List<Map<String, String>> energies =
                run("scan", "simulate --size 8x6 --j1 -1 --scan temperature=2:4:3 --sweeps 4000").table("scan").stream()
                        .filter(row -> "energy".equals(row.get("name")))
                        .toList();

        assertThat(energies.stream().map(row -> row.get("temperature"))).containsExactly("2", "3", "4");
        assertThat(energies)
                .allSatisfy(row -> assertThat(number(row, "value"))
                        .isCloseTo(number(row, "exact"), within(4 * number(row, "error"))));
    }

    @Test
    void aFitOfSimulatedImagesReturnsTheirCouplingsAndTheirTemperature() {
        // 0.16 is 0.19019 / 1.189.
        Outcome images = run("images", "synth ising --size 128 --count 16 --j1 0.16 --j2 0.16 --no-report");
        Outcome fit = run("fit", "fit --tied --radius 1.5 --samples 250000 --ridge 0", images.folder());
        Map<String, String> phase = fit.table("criticality").getFirst();

        assertThat(number(phase, "j1")).isCloseTo(0.16, within(0.012));
        assertThat(number(phase, "j2")).isCloseTo(0.16, within(0.012));
        assertThat(number(phase, "t_over_tc"))
                .isCloseTo(1.189, within(number(phase, "t_over_tc_high") - number(phase, "t_over_tc_low")));
        assertThat(number(phase, "t_over_tc_low")).isGreaterThan(1.1);
    }

    @Test
    void aNegativeOfANegativeIsTheImageAtItsOwnDepth() {
        Outcome leaves = run("leaves", "synth dead-leaves --size 40x30 --count 10");
        Outcome twice = run(
                "twice",
                "synth negative",
                run("once", "synth negative", leaves.folder()).folder());

        assertThat(twice.folder().resolve("images/negative-07.png"))
                .hasSameBinaryContentAs(leaves.folder().resolve("images/dead-leaves-07.png"));
        assertThat(twice.table("synth").getFirst()).containsEntry("depth", "15");
    }

    @ParameterizedTest
    @CsvSource({
        "simulate --size 0, --size",
        "simulate --j2 NaN, --j2",
        "simulate --sweeps 3, --sweeps",
        "simulate --sweeps 100 --save 101, --save",
        "simulate --scan temperature=0:1:5, --scan",
        "simulate --j1 0.3 --scan j1=0:1:5, is set by --scan",
        "simulate --find-critical --size 16, at least 32",
        "simulate --size 32768 --chains 4096, heap",
        "simulate --algorithm wolff, heat-bath",
        "synth shuffled, INPUT",
        "synth gaussian photo.png, no INPUT",
        "synth gaussian --j1 0.4, only for ising",
        "synth ising --limit 2, input images",
        "synth marble, KIND"
    })
    void refusesWrongUsage(String line, String advice) {
        Outcome outcome = run("wrong", line);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(advice);
    }
}
