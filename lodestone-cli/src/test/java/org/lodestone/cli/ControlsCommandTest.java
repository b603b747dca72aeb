package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lodestone.controls.Signature;

class ControlsCommandTest {
    @TempDir
    Path folder;

    @Test
    void clustersMatchTheReference() throws IOException, InterruptedException {
        SharedData.assertMatchesExpected(
                "clusters", Outcome.of(folder, "clusters", SharedData.path("data/vanhateren")));
    }

    @Test
    void clustersAndFeaturesHaveTheirTables() throws IOException {
        Path images = NoiseImages.write(folder.resolve("images"), 6, 70, 50);

        Outcome outcome = Outcome.of(folder.resolve("out"), "clusters", images, "--cluster-sample=2", "--per-image");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.table("percolation"))
                .extracting(row -> row.get("cut") + " " + row.get("images"))
                .contains("layer-1 6", "layer-8 6", "brightest-50 2");
        assertThat(outcome.table("per_image"))
                .hasSize(6)
                .allSatisfy(row -> assertThat(row.get("j1")).isNotEmpty());
        assertThat(Outcome.of(folder.resolve("none"), "clusters", images, "--cluster-sample=0")
                        .status())
                .isEqualTo(2);
    }

    @Test
    void theScorecardKeepsTheNullsTablesApartAndCanBeSkipped() throws IOException {
        Path images = NoiseImages.write(folder.resolve("images"), 8, 40, 40);

        Outcome with = Outcome.of(folder.resolve("with"), "analyze", images);
        Outcome without = Outcome.of(folder.resolve("without"), "analyze", images, "--no-controls", "--no-report");

        assertThat(with.status()).as(with.err()).isZero();
        assertThat(with.table("scorecard"))
                .hasSize(Signature.values().length)
                .noneMatch(row -> "separates".equals(row.get("verdict")));
        for (String control : List.of("tiles", "shuffled", "phase-randomized", "scrambled", "ising")) {
            assertThat(with.folder().resolve("controls/" + control + "/tables/signatures.csv"))
                    .exists();
        }
        assertThat(with.folder().resolve("report.html")).content().contains("Is it really critical?");
        assertThat(without.folder().resolve("tables/scorecard.csv")).doesNotExist();
        assertThat(without.table("entropy")).isEqualTo(with.table("entropy"));
    }
}
