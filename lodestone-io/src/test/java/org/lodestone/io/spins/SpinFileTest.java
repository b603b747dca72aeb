package org.lodestone.io.spins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lodestone.LodestoneException;
import org.lodestone.io.array.NdArray;
import org.lodestone.ising.Spins;

class SpinFileTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private Spins read(String text, int axis) throws IOException {
        return SpinFile.read(Files.writeString(folder.resolve("spins.csv"), text), null, axis, notes::add);
    }

    private Spins read(NdArray array, boolean fortran, int axis) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        array.writeTo(bytes);
        String file = bytes.toString(ISO_8859_1).replaceFirst("False", fortran ? "True " : "False");
        return SpinFile.read(Files.writeString(folder.resolve("spins.npy"), file, ISO_8859_1), null, axis, notes::add);
    }

    private static String shown(Spins spins) {
        return IntStream.range(0, spins.samples())
                .mapToObj(sample -> IntStream.range(0, spins.spins())
                        .mapToObj(spin -> spins.isUp(sample, spin) ? "1" : "0")
                        .collect(joining()))
                .collect(joining(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "101\r\n001\r\n110\r\n",
                "1,0,1\n0,0,1\n1,1,0",
                " 1  -1  1\n-1  -1  1\n 1   1 -1\n",
                "# x\n1.000000000000000000e+00 0.0 +1\n0 0 1\n1 1 0\n",
                "sep=;\n1,0;0,0;1,0;\n;;;\n0,0;0,0;1,0;\n\n1,0;1,0;0,0;\n",
                "0,1,2\n1,0,1\n0,0,1\n1,1,0\n",
                ",0,1,2\n0,True,False,True\n1,False,False,True\n2,True,True,False\n",
                "T F T\nF F T\nT T F\n"
            })
    void readsPlainMatrices(String text) throws IOException {
        Spins spins = read(text, SpinFile.LAST_AXIS);

        assertThat(shown(spins)).isEqualTo("101 001 110");
        assertThat(spins.names()).containsExactly("0", "1", "2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\ufeffZoë,=b,c\n1,0,1\n0,0,1\n1,1,0\n",
                "Votes, 1994;;\n;;\nZoë;=b;c\nTRUE;FALSE;TRUE\nFALSE;FALSE;TRUE\nTRUE;TRUE;FALSE\n",
                "\"\",\"Zoë\",\"=b\",\"c\"\n\"1\",1,0,1\n\"2\",0,0,1\n\"3\",1,1,0\n",
                "\"Zoë\" \"=b\" \"c\"\n\"1\" 1 0 1\n\"2\" 0 0 1\n\"3\" 1 1 0\n",
                "case\tZoë\t=b\tc\nx v y\t1\t0\t1\nx v z\t0\t0\t1\ny v z\t1\t1\t0\n",
                "Zoë,=b,c\n-,-,-\n#0,0,0\n1,0,1\n0,0,1\n1,1,0\n",
                "# Zoë,=b,c\n1,0,1\n0,0,1\n1,1,0\n"
            })
    void keepsNamesAndDropsLabels(String text) throws IOException {
        Spins spins = read(text, SpinFile.LAST_AXIS);

        assertThat(shown(spins)).isEqualTo("101 001 110");
        assertThat(spins.names()).containsExactly("Zoë", "=b", "c");
    }

    @Test
    void spinsMayBeRows() throws IOException {
        Spins spins = read("left,1,0,0\nright,1,1,0\n", 0);

        assertThat(shown(spins)).isEqualTo("11 01 00");
        assertThat(spins.names()).containsExactly("left", "right");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,b/1,0/0,2|row 3, column 2 is '2'",
                "1,x,0/1,1,0|row 1, column 2 is 'x'",
                "1,x/1,1/0,1|row 1, column 2 is 'x'",
                "NA,NA/1,1|row 1, column 1",
                "a,b/#DIV0!,1/1,1|row 2, column 1",
                "0.3,0.5/1,1|row 1, column 1",
                "1,,0/1,1,0|row 1, column 2 is empty",
                "1,0/-1,1|row 2, column 1 is '-1', but earlier values are 0",
                "1,0,1/1,0|row 2 ends at column 2",
                "a,b,c/1,0/1,1|row 1",
                "0110/0120|row 2, column 3",
                "a,b|no row of spins"
            })
    void namesThePlaceOfAMistake(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n'), SpinFile.LAST_AXIS))
                .isInstanceOf(LodestoneException.class)
                .hasMessageContainingAll("spins.csv", message);
    }

    @Test
    void anyAxisOfAnArrayInEitherOrderMayHoldTheSpins() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 48; trial++) {
            int[] shape = {1 + random.nextInt(140), 1 + random.nextInt(40), 1 + random.nextInt(140)};
            int axis = trial % 3;
            boolean fortran = trial % 2 == 0;
            byte down = (byte) (trial / 6 % 2 - 1);
            byte[] stored = new byte[shape[0] * shape[1] * shape[2]];
            Spins.Builder expected = Spins.builder(shape[axis]);
            for (int i = 0; i < stored.length; i++) {
                int[] at = fortran
                        ? new int[] {i % shape[0], i / shape[0] % shape[1], i / shape[0] / shape[1]}
                        : new int[] {i / shape[2] / shape[1], i / shape[2] % shape[1], i % shape[2]};
                stored[i] = random.nextBoolean() ? 1 : down;
                int slow = axis == 0 ? 1 : 0;
                int fast = axis == 2 ? 1 : 2;
                expected.bits(at[slow] * shape[fast] + at[fast], at[axis], stored[i] == 1 ? 1 : 0, 1);
            }
            NdArray array = trial < 24
                    ? NdArray.of(stored, shape)
                    : NdArray.of(
                            IntStream.range(0, stored.length)
                                    .mapToDouble(i -> stored[i])
                                    .toArray(),
                            shape);

            assertThat(read(array, fortran, axis).words())
                    .isEqualTo(expected.build(stored.length / shape[axis]).words());
        }
    }

    @Test
    void noWrongByteGetsPastThePackedCheck() {
        for (int down = -1; down <= 0; down++) {
            for (int wrong = Byte.MIN_VALUE; wrong <= Byte.MAX_VALUE; wrong++) {
                byte[] stored = new byte[300];
                Arrays.fill(stored, (byte) down);
                stored[123] = (byte) wrong;
                if (wrong != 1 && wrong != down) {
                    assertThatThrownBy(() -> read(NdArray.of(stored, 30, 10), false, 1))
                            .hasMessageContaining("row 13, column 4");
                }
            }
        }
    }
}
