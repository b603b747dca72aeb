package org.lodestone.io.array;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpzTest {
    @Test
    void numbersTextAndScalarsComeBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("model.npz");
        Npz.of(Map.of(
                        "J", NdArray.of(new double[] {1, -2, 3, 4, 5, 6.5}, 2, 3),
                        "names", NdArray.of(List.of("é", "", "cell 𝜎")),
                        "version", NdArray.scalar(7),
                        "tied", NdArray.scalar(true),
                        "method", NdArray.scalar("mpf")))
                .writeTo(Files.newOutputStream(file));

        Map<String, NdArray> read = Npz.read(file);

        assertThat(read.get("J").shape()).containsExactly(2, 3);
        assertThat(read.get("J").doubles()).containsExactly(1, -2, 3, 4, 5, 6.5);
        assertThat(read.get("names").strings()).containsExactly("é", "", "cell 𝜎");
        assertThat(read.get("version").shape()).isEmpty();
        assertThat(read.get("version").doubles()).containsExactly(7);
        assertThat(read.get("tied").doubles()).containsExactly(1);
        assertThat(read.get("method").strings()).containsExactly("mpf");
    }

    @Test
    void aBigEndianColumnMajorArrayComesOutRowByRow() throws IOException {
        String header = "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3), }\n";
        String file = "\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + "\0\1\0\4\0\2\0\5\0\3\377\377";

        assertThat(NdArray.read(new ByteArrayInputStream(file.getBytes(ISO_8859_1)))
                        .doubles())
                .containsExactly(1, 2, 3, 4, 5, -1);
    }
}
