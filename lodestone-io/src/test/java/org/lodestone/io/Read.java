package org.lodestone.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lodestone.image.Image;
import org.lodestone.image.Skipped;
import org.lodestone.image.UnreadableImageException;
import org.lodestone.study.Workers;

/** Some inputs, decoded: the images, and the reasons for any that failed at either stage. */
record Read(Inputs inputs, List<Image> images, List<String> reasons) {
    static Read of(Object... paths) {
        return of(new ReadOptions(), paths);
    }

    static Read of(ReadOptions options, Object... paths) {
        Inputs inputs = Inputs.open(Stream.of(paths).map(Object::toString).toList(), options, Workers.of(2));
        List<Image> images = new ArrayList<>();
        List<String> reasons =
                new ArrayList<>(inputs.skipped().stream().map(Skipped::reason).toList());
        for (int i = 0; i < inputs.ensemble().size(); i++) {
            try {
                images.add(inputs.ensemble().image(i));
            } catch (UnreadableImageException e) {
                reasons.add(e.getMessage());
            }
        }
        return new Read(inputs, images, reasons);
    }

    /** The values of the only image, row by row. */
    int[] values() {
        assertThat(reasons).isEmpty();
        assertThat(images).hasSize(1);
        short[] pixels = images.getFirst().pixels();
        return IntStream.range(0, pixels.length).map(i -> pixels[i] & 0xFFFF).toArray();
    }

    String reason() {
        assertThat(reasons).hasSize(1);
        return reasons.getFirst();
    }

    /** The frames' names, after a folder. */
    List<String> names(Path folder) {
        return inputs.ensemble().frames().stream()
                .map(frame -> folder.relativize(Path.of(frame.name())).toString())
                .toList();
    }
}
