package org.lodestone.cli;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.io.Inputs;
import picocli.CommandLine.Parameters;

/** The input images, and how to read them. */
final class ImageOptions {
    @Parameters(paramLabel = "INPUT", description = "Image files or folders.")
    private List<String> inputs = new ArrayList<>();

    boolean isEmpty() {
        return inputs.isEmpty();
    }

    Inputs open() {
        return Inputs.open(inputs);
    }
}
