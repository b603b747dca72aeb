package org.lodestone.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lodestone.io.Inputs;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The input images, and how to read them. */
final class ImageOptions {
    @Parameters(paramLabel = "INPUT", description = "Image files or folders.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--variable", paramLabel = "NAME", description = "The array to read from a file that has several.")
    private @Nullable String variable;

    @Nullable
    String variable() {
        return variable;
    }

    boolean isEmpty() {
        return inputs.isEmpty();
    }

    Inputs open() {
        return Inputs.open(inputs);
    }
}
