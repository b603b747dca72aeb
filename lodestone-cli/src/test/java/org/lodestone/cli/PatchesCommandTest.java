package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchesCommandTest {
    @TempDir
    Path folder;

    @Test
    void smallShapesMatchTheReference() throws IOException, InterruptedException {
        SharedData.assertMatchesExpected("patches", Outcome.of(folder, "patches", SharedData.path("data/vanhateren")));
    }

    @Test
    void largeShapesMatchTheReferenceInSeveralSweeps() throws IOException, InterruptedException {
        Outcome outcome = Outcome.of(
                folder,
                "patches",
                SharedData.path("data/vanhateren"),
                "--shapes=4x5,5x5,6x6,7x7,5x10",
                "--memory=100M",
                "--no-report");

        SharedData.assertMatchesExpected("patches-large", outcome);
        assertThat(outcome.err()).contains("Under-sampled", "7 × 7");
    }

    @Test
    void everyWayToMakeImagesBinaryIsReported() throws IOException {
        Path images = NoiseImages.write(folder.resolve("images"), 3, 40, 30);
        for (String option : List.of("--threshold=image", "--threshold=100", "--layer=2", "--downsample=2")) {
            Outcome outcome = Outcome.of(
                    folder.resolve(option), "patches", images, option, "--shapes=2x2,5x5,64x1", "--receptive-fields");

            assertThat(outcome.status()).as(outcome.err()).isZero();
            assertThat(outcome.table("entropy"))
                    .extracting(row -> row.get("shape"))
                    .containsExactly("2x2", "5x5", "4x4");
            assertThat(outcome.err()).contains("64 × 1");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--shapes=9x9, from 1 to 64",
        "--shapes=big, rows x columns",
        "--memory=1K, at least 1M",
        "--threshold=mean, 'ensemble, image or a grey level'",
        "--layer=9, layers 1 to 8"
    })
    void wrongOptionsAreExplained(String option, String remedy) throws IOException {
        Path images = NoiseImages.write(folder.resolve("images"), 1, 8, 8);

        Outcome outcome = Outcome.of(folder.resolve("out"), "patches", images, option);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(remedy);
    }
}
