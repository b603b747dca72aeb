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
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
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

    /** The fixture is "analyze" of "synth dead-leaves --count 4 --size 48", as version 1 wrote it, less most tables. */
    @Test
    void aFolderOfVersionOneIsRedrawnAndCompared() throws IOException {
        Path folder = temp.resolve("version-1");
        try (ZipInputStream zip = new ZipInputStream(ReportCommandTest.class.getResourceAsStream("results-v1.zip"))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        assertThat(report(folder).status()).isZero();
        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains(
                        "<h1>4 images</h1>",
                        "Magnetisation",
                        "class=\"thermostat\"",
                        "class=\"heat\"",
                        "data-path=\"tables/layers.csv\"");
        Outcome compared = Outcome.of(
                temp.resolve("compared"),
                "compare",
                folder,
                ImageFolder.of(temp.resolve("others"), DeadLeaves.ensemble(4, 48, 48, new Seed(1))));
        assertThat(compared.status()).as(compared.err()).isZero();
        assertThat(compared.table("differences"))
                .extracting(row -> row.get("name"))
                .contains("median_layer", "eta_image", "entropy_3x3");
        assertThat(compared.table("divergence"))
                .extracting(row -> row.get("shape"))
                .containsExactly("2x2", "3x3", "4x4");
    }

    @Test
    void otherFoldersAndFormatsAreRefused() throws IOException {
        assertThat(report(images()).err()).contains("not a finished results folder");
        assertThat(report(temp.resolve("absent")).status()).isEqualTo(Lodestone.FAILED);
        assertThat(temp.resolve("absent")).doesNotExist();
        assertThat(report(temp, "--figures", "eps").status()).isEqualTo(Lodestone.WRONG_USAGE);
    }
}
