package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;

/** The real images and the reference's tables, which their terms keep out of the project. */
final class SharedData {
    private SharedData() {}

    /** A path under {@code LODESTONE_TEST_DATA}. The test is skipped if that is not set. */
    static Path path(String relative) {
        String root = System.getenv("LODESTONE_TEST_DATA");
        assumeTrue(root != null && !root.isEmpty(), "LODESTONE_TEST_DATA is not set");
        return Path.of(root, relative);
    }

    /** Asserts that the reference's own checker finds no difference from {@code expected/NAME}. */
    static void assertMatchesExpected(String name, Outcome outcome) throws IOException, InterruptedException {
        assertThat(outcome.status()).as(outcome.err()).isZero();
        Process checker = new ProcessBuilder(
                        "python3",
                        path("reference/compare.py").toString(),
                        path("expected/" + name).toString(),
                        outcome.folder().toString())
                .redirectErrorStream(true)
                .start();
        assertThat(checker.inputReader().readAllAsString().strip()).isEqualTo("0 differences");
        assertThat(checker.waitFor()).isZero();
    }
}
