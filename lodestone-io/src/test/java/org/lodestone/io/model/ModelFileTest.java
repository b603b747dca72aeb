package org.lodestone.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lodestone.LodestoneException;
import org.lodestone.io.array.NdArray;
import org.lodestone.io.array.Npz;
import org.lodestone.io.output.Content;
import org.lodestone.ising.IsingModel;
import org.lodestone.ising.Layout;
import org.lodestone.ising.Window;

class ModelFileTest {
    @TempDir
    Path folder;

    private Path write(Content content) throws IOException {
        Path file = folder.resolve(ModelFile.NAME);
        try (OutputStream out = Files.newOutputStream(file)) {
            content.writeTo(out);
        }
        return file;
    }

    private Path write(double[] couplings, Map<String, NdArray> more) throws IOException {
        Map<String, NdArray> arrays = new HashMap<>(more);
        arrays.put("J", NdArray.of(couplings, 2, couplings.length / 2));
        arrays.put("h", NdArray.of(new double[] {0.5, -0.5}));
        return write(Npz.of(arrays));
    }

    @Test
    void everyKindOfModelLoadsBack() throws IOException {
        for (Layout layout : List.of(
                new Layout.Named(List.of("Zoë", "b, c", "")),
                new Window.Patch(15, List.of(3, 6), 2),
                new Window.Neighbourhood(8, List.of(1, 2), 1.5))) {
            int spins = layout.spins();
            double[] couplings = new double[layout.targets() * spins];
            Arrays.setAll(couplings, i -> Math.abs(i / spins - i % spins) / 7.0);
            IsingModel model = new IsingModel(
                    layout, couplings, new Random(1).doubles(layout.targets()).toArray());
            write(ModelFile.of(model).with("ridge", NdArray.scalar(0.25)));

            ModelFile again = ModelFile.read(folder);
            assertThat(again.model()).isEqualTo(model);
            assertThat(again.extras()).containsOnlyKeys("ridge");
            assertThat(again.extras().get("ridge").doubles()).containsExactly(0.25);
        }
    }

    /** Lodestone 0.1 wrote it, for two spins that agreed in 80 of 100 samples. */
    @Test
    void opensVersionOne() throws URISyntaxException {
        IsingModel model = ModelFile.read(
                        Path.of(getClass().getResource("version-1.npz").toURI()))
                .model();
        assertThat(model.layout()).isEqualTo(new Layout.Named(List.of("left", "right")));
        assertThat(model.coupling(1, 0)).isCloseTo(Math.log(4) / 2, within(1e-3));
    }

    @Test
    void opensABareJAndH() throws IOException {
        IsingModel model =
                ModelFile.read(write(new double[] {0, 2, 2, 0}, Map.of())).model();
        assertThat(model.coupling(0, 1)).isEqualTo(2);
        assertThat(model.field(1)).isEqualTo(-0.5);
    }

    @Test
    void refusesWhatIsNoSoundModel() throws IOException {
        assertRefused(write(new double[] {0, 1, 2, 0}, Map.of()), "not symmetric at row 1, column 0");
        assertRefused(write(new double[] {0, Double.NaN, 0, 0}, Map.of()), "not finite");
        assertRefused(write(new double[6], Map.of()), "do not suit 2 spins");
        assertRefused(write(new double[4], Map.of("format_version", NdArray.scalar(2))), "format version 2");
        assertRefused(write(new double[4], Map.of("kind", NdArray.scalar("patch"))), "no array named depth");
        assertRefused(write(out -> out.write(new byte[100])), "cannot be read as a model");
        assertRefused(folder.resolve("absent.npz"), "no such file");
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(LodestoneException.class)
                .hasMessageContainingAll(file.toString(), reason);
    }
}
