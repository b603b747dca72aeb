package org.lodestone.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.LodestoneException;
import org.lodestone.image.Skipped;
import org.lodestone.io.format.Raw;
import org.lodestone.io.output.ResultsFolder;
import org.lodestone.io.source.Storage;

/** Folders, lists and archives. */
class ListingTest {
    @TempDir
    Path folder;

    private static byte[] pixel(int value) {
        return ("P2 1 1 255 " + value + "\n").getBytes(UTF_8);
    }

    private Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }

    private static List<Integer> values(Read read) {
        return read.images().stream().map(image -> image.get(0, 0)).toList();
    }

    @Test
    void searchesInPathOrderPastClutterAndLoops() throws IOException {
        write("b/two words.PGM", pixel(2));
        write("a.pgm", pixel(1));
        write("c.png", pixel(3));
        write("b/._two words.PGM", new byte[] {0, 5, 22, 7});
        write("notes.txt", pixel(9));
        write("project.iml", "<?xml version=\"1.0\"?>\n<module type=\"JAVA_MODULE\"/>".getBytes(UTF_8));
        write("results/" + ResultsFolder.MANIFEST, new byte[0]);
        write("results/images/made.pgm", pixel(8));
        write("results/pictures/shown.pgm", pixel(9));
        Files.createSymbolicLink(folder.resolve("b/loop"), folder);
        Read read = Read.of(folder);

        assertThat(read.names(folder)).containsExactly("a.pgm", "b/two words.PGM", "c.png");
        assertThat(read.reasons()).isEmpty();
        assertThat(read.inputs().ignored()).isEqualTo(3);
        assertThat(read.inputs().warnings()).singleElement().asString().contains("c.png", "is PNM");
        assertThat(values(Read.of(folder.resolve("results")))).containsExactly(8);
        assertThat(Read.of(folder.resolve("project.iml")).reason()).contains("IntelliJ");
    }

    @Test
    void namesTheCauseOfEachBadFileUpToTheLimit() throws IOException {
        write("a.png", new byte[0]);
        write("b.pgm", pixel(1));
        write("c.jpg", "<HTML>Not found</HTML>".getBytes(UTF_8));
        Files.createSymbolicLink(folder.resolve("d.tif"), folder.resolve("gone"));

        assertThat(Read.of(folder).reasons())
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("empty"),
                        reason -> assertThat(reason).contains("mislabelled", "web page"),
                        reason -> assertThat(reason).contains("no such file"));
        assertThat(Read.of(new ReadOptions().limit(1), folder).reasons()).hasSize(1);
        assertThatThrownBy(() -> Read.of(folder.resolve("typo")))
                .isInstanceOf(LodestoneException.class)
                .hasMessageContaining("typo");
    }

    @Test
    void aListKeepsItsOrderHoweverItWasSaved() throws IOException {
        write("in/a b.pgm", pixel(1));
        Path absolute = write("c.pgm", pixel(2));
        Path list = write(
                "in/list.txt", ("\ufeff" + absolute + "\r\n\r\n# note\r\n\"a b.pgm\" \r\ngone.pgm").getBytes(UTF_8));
        Read read = Read.of("@" + list);

        assertThat(values(read)).containsExactly(2, 1);
        assertThat(read.inputs().skipped()).containsExactly(new Skipped("gone.pgm", "there is no such file"));
        assertThat(read.inputs().files()).extracting(Storage.Entry::size).containsExactly(13L, 13L);
    }

    private static Map<String, byte[]> members() {
        Map<String, byte[]> members = new LinkedHashMap<>();
        members.put("z/é.pgm", pixel(2));
        members.put("__MACOSX/z/._é.pgm", pixel(9));
        members.put("a".repeat(120) + ".pgm", pixel(1));
        members.put("zz.png", Fixture.named("RGB8.png").bytes());
        return members;
    }

    private static byte[] tar(Map<String, byte[]> members, boolean packed) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar =
                new TarArchiveOutputStream(packed ? new GZIPOutputStream(bytes) : bytes, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry("./" + member.getKey());
                entry.setModTime(0);
                entry.setSize(member.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(member.getValue());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.ZIP", "a.tar", "a.tar.gz", "a.tgz"})
    void readsInsideArchivesAndKeepsWhatPrecedesACut(String name) throws IOException {
        byte[] archive = name.endsWith("ZIP") ? zip(members()) : tar(members(), name.endsWith("gz"));
        Read whole = Read.of(write(name, archive));

        assertThat(whole.reasons()).isEmpty();
        assertThat(values(whole)).hasSize(3).startsWith(1, 2);
        assertThat(whole.images()).endsWith(Fixture.named("RGB8.png").expected().getFirst());
        assertThat(whole.inputs().ensemble().frames().get(1).name()).endsWith(name + "/z/é.pgm");
        assertThat(Read.of(folder).images()).isEqualTo(whole.images());

        Read cut = Read.of(write(name, Arrays.copyOf(archive, name.endsWith("tar") ? 5500 : archive.length / 2)));
        assertThat(cut.reasons()).isNotEmpty().allMatch(reason -> reason.contains("truncated"));
        assertThat(values(cut)).isEqualTo(name.endsWith("ZIP") ? List.of() : List.of(1, 2));
    }

    @Test
    void aZipMemberMustMatchItsChecksum() throws IOException {
        String archive = new String(zip(members()), ISO_8859_1).replace("255 2", "255 3");

        assertThat(Read.of(write("a.zip", archive.getBytes(ISO_8859_1))).reason())
                .contains("checksum");
    }

    @Test
    void anArchiveBesideLooseImagesIsLeftShutAndNamed() throws IOException {
        write("a.zip", zip(members()));
        write("b.pgm", pixel(5));

        assertThat(values(Read.of(folder))).containsExactly(5);
        assertThat(Read.of(folder).inputs().warnings())
                .singleElement()
                .asString()
                .contains("a.zip");
    }

    @Test
    void aStackTooLargeForMemoryIsInflatedOnceToDisk() throws IOException {
        byte[] frames = new byte[40 << 20];
        for (int frame = 0; frame < 40; frame++) {
            frames[frame << 20] = (byte) frame;
        }
        Read read = Read.of(
                new ReadOptions().raw(Raw.parse("1024x1024:u8")),
                write("a.tgz", tar(Map.of("frames.raw", frames), true)));

        assertThat(values(read)).isEqualTo(IntStream.range(0, 40).boxed().toList());
    }
}
