package org.lodestone.io.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lodestone.LodestoneException;
import org.lodestone.io.source.FormatException;

/** What {@code --resume} finds in a folder. */
public final class Resumption {
    /** The settings of the run that finished a folder. */
    public static final String SETTINGS = ".lodestone-settings";

    private Resumption() {}

    /** Whether a run began here and did not finish. */
    public static boolean isInterrupted(Path folder) {
        return Files.exists(folder.resolve(ResultsFolder.CHECKPOINTS));
    }

    /** Whether the work is done already. It is an error if it was done with other settings. */
    public static boolean isFinished(Path folder, Facts settings) {
        if (isInterrupted(folder) || Files.notExists(folder.resolve(ResultsFolder.MANIFEST))) {
            return false;
        }
        changes(folder.resolve(SETTINGS), settings).ifPresent(changes -> {
            throw new LodestoneException(folder + " holds a finished run, but the settings changed: " + changes
                    + ". Choose another folder with -o, or replace it with --force in place of --resume");
        });
        return true;
    }

    /** The latest default folder that was run with these settings, or else the latest that was interrupted. */
    public static Optional<Path> latest(Path parent, Facts settings) {
        List<Path> folders = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> ResultsFolder.defaultPath(parent, number))
                .takeWhile(Files::exists)
                .toList()
                .reversed();
        return folders.stream()
                .filter(folder -> {
                    Path file = folder.resolve(
                            isInterrupted(folder) ? ResultsFolder.CHECKPOINTS + "/settings-1.csv" : SETTINGS);
                    return Files.exists(file) && changes(file, settings).isEmpty();
                })
                .findFirst()
                .or(() -> folders.stream().filter(Resumption::isInterrupted).findFirst());
    }

    private static Optional<String> changes(Path file, Facts settings) {
        try {
            return Files.exists(file) ? settings.changesSince(Facts.read(file)) : Optional.empty();
        } catch (IOException e) {
            throw new LodestoneException("cannot read " + file + ": " + FormatException.reason(e), e);
        }
    }
}
