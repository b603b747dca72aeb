package org.lodestone.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lodestone.stats.Seed;
import org.lodestone.synth.DeadLeaves;

class ReportCommandTest {
    @TempDir
    Path temp;

    private static Outcome report(Path folder, String... options) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.concat(Stream.of("report", folder.toString()), Stream.of(options))
                .toArray(String[]::new);
        return new Outcome(
                Lodestone.run(new PrintWriter(out), new PrintWriter(err), words),
                out.toString(),
                err.toString(),
                folder);
    }

    private Path images() throws IOException {
        return ImageFolder.of(temp.resolve("images"), DeadLeaves.ensemble(3, 32, 32, new Seed(1)));
    }

    @Test
    void theRedrawnPageIsTheSame() throws IOException {
        Path folder = Outcome.of(temp.resolve("results"), "spectrum", images(), "--correlation")
                .folder();
        String page = Files.readString(folder.resolve("report.html"));
        Files.delete(folder.resolve("report.html"));
        assertThat(report(folder).status()).isZero();
        assertThat(Files.readString(folder.resolve("report.html")).equals(page)).isTrue();
    }

    @Test
    void itNeedsNoImagesAndKeepsEveryOtherFile() throws IOException {
        Path folder = Outcome.of(temp.resolve("results"), "layers", images(), "--no-report")
                .folder();
        Files.move(temp.resolve("images"), temp.resolve("gone"));
        Files.writeString(folder.resolve("notes.txt"), "mine");
        String summary = Files.readString(folder.resolve("summary.json"));
        Outcome outcome = report(folder, "--figures", "svg");
        assumeTrue(!outcome.err().contains("needs fonts"), "this machine has no fonts");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(report(folder, "--figures", "PDF,pdf").status()).isZero();
        assertThat(List.of(
                        "report.html",
                        "notes.txt",
                        "tables/layers.csv",
                        "figures/02-magnetisation.svg",
                        "figures/02-magnetisation.pdf"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
        assertThat(folder.resolve("summary.json")).content(UTF_8).isEqualTo(summary);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutFontsOnlyPublicationFilesAreRefused() throws Exception {
        Path folder = Outcome.of(temp.resolve("results"), "layers", images(), "--no-report")
                .folder();
        assertThat(withoutFonts("report", folder.toString(), "--figures", "png"))
                .contains("--figures needs fonts")
                .doesNotContain("Exception");
        assertThat(withoutFonts("report", folder.toString())).contains("Results: ");
    }

    private String withoutFonts(String... args) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-Djava.awt.headless=true",
                "-Duser.home=" + temp,
                "-cp",
                System.getProperty("java.class.path"),
                Lodestone.class.getName());
        java.command().addAll(List.of(args));
        java.environment()
                .put(
                        "FONTCONFIG_FILE",
                        Files.writeString(temp.resolve("fonts.conf"), "<fontconfig/>")
                                .toString());
        Process process = java.redirectErrorStream(true).start();
        String said = process.inputReader().readAllAsString();
        process.waitFor();
        return said;
    }

    @Test
    void itReplacesNoPageThatItDidNotWrite() throws IOException {
        Path folder = Outcome.of(temp.resolve("results"), "layers", images(), "--no-report")
                .folder();
        Path mine = Files.writeString(folder.resolve("report.html"), "mine");
        assertThat(report(folder).status()).isEqualTo(Lodestone.FAILED);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void otherFoldersAndFormatsAreRefused() throws IOException {
        assertThat(report(images()).err()).contains("not a finished results folder");
        assertThat(report(temp.resolve("absent")).status()).isEqualTo(Lodestone.FAILED);
        assertThat(temp.resolve("absent")).doesNotExist();
        assertThat(report(temp, "--figures", "eps").status()).isEqualTo(Lodestone.WRONG_USAGE);
    }
}
