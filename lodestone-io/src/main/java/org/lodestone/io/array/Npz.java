package org.lodestone.io.array;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.lodestone.io.output.Content;
import org.lodestone.io.source.FormatException;

/** NumPy's {@code .npz}: a zip archive of named arrays. */
public final class Npz {
    static final String MEMBER = ".npy";

    /** A fixed date, so that the same arrays give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(1980, 1, 2, 0, 0);

    private Npz() {}

    /** The arrays in the map's order, uncompressed, as {@code numpy.savez} leaves them. */
    public static Content of(Map<String, NdArray> arrays) {
        return out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (Map.Entry<String, NdArray> array : arrays.entrySet()) {
                    ZipEntry entry = new ZipEntry(array.getKey() + MEMBER);
                    entry.setTimeLocal(DATE);
                    zip.putNextEntry(entry);
                    array.getValue().writeTo(zip);
                }
            }
        };
    }

    /** Every array, by name. {@link FormatException#reason} words a failure. */
    public static Map<String, NdArray> read(Path file) throws IOException {
        Map<String, NdArray> arrays = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(e -> e.getName().endsWith(MEMBER)).toList()) {
                CRC32 checksum = new CRC32();
                try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), checksum)) {
                    arrays.put(entry.getName().replaceFirst("\\.npy$", ""), NdArray.read(in));
                }
                if (checksum.getValue() != entry.getCrc()) {
                    throw new FormatException("damaged: " + entry.getName() + " does not match its checksum");
                }
            }
        }
        return arrays;
    }
}
