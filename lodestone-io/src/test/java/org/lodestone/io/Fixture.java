package org.lodestone.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.lodestone.image.Image;
import org.lodestone.io.format.Axes;
import org.lodestone.io.format.Raw;

/** A file from another encoder, and what it must give. {@code src/test/python/make_fixtures.py} makes them. */
@SuppressWarnings("ArrayRecordComponent")
record Fixture(String name, byte[] bytes, String option, int tolerance, List<Image> expected) {
    static final Map<String, byte[]> FILES = unzip();

    private static Map<String, byte[]> unzip() {
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(Fixture.class.getResourceAsStream("formats.zip"))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    static Stream<String[]> rows(String table) {
        return new String(FILES.get(table), UTF_8).lines().map(line -> line.split(",", -1));
    }

    static List<Fixture> all() {
        return rows("cases.csv").map(Fixture::of).toList();
    }

    private static Fixture of(String[] cells) {
        ByteBuffer pixels = ByteBuffer.wrap(FILES.get(cells[0] + ".expected"));
        List<Image> frames = Stream.generate(() -> Image.of(
                        Integer.parseInt(cells[5]),
                        Integer.parseInt(cells[6]),
                        Integer.parseInt(cells[1]),
                        (_, _) -> pixels.getChar()))
                .limit(Integer.parseInt(cells[4]))
                .toList();
        return new Fixture(cells[0], FILES.get(cells[0]), cells[3], Integer.parseInt(cells[2]), frames);
    }

    static Fixture named(String name) {
        return of(rows("cases.csv")
                .filter(cells -> cells[0].equals(name))
                .findFirst()
                .orElseThrow());
    }

    ReadOptions options() {
        String value = option.substring(option.indexOf('=') + 1);
        return switch (option.replaceFirst("=.*", "")) {
            case "variable" -> new ReadOptions().variable(value);
            case "axes" -> new ReadOptions().axes(Axes.parse(value));
            case "raw" -> new ReadOptions().raw(Raw.parse(value));
            default -> new ReadOptions();
        };
    }

    /** Reads some bytes as if they were this file's, at a depth that damage to one page cannot make mixed. */
    Read read(byte[] content) {
        return Read.of(options().depth(16).storage(new MemoryStorage(Map.of(name, content))), name);
    }

    @Override
    public String toString() {
        return name;
    }
}
