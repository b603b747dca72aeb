package org.lodestone.io;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lodestone.io.format.Format;

/** Gathers what a user should hear about the files, with one sentence for all the files that it is true of. */
final class Notes {
    /** Pictures that would be missed without a word, if they were only counted with the clutter. */
    private static final Set<String> UNREAD_PICTURES = Set.of(
            "gif", "heic", "heif", "avif", "jxl", "jp2", "exr", "dcm", "psd", "tga", "dng", "nef", "cr2", "cr3", "arw",
            "orf", "raf", "rw2");

    private final Map<String, List<String>> files = new LinkedHashMap<>();
    private int ignored;

    /** @param predicate what is true of the file, such as "is animated" */
    void about(String file, String predicate) {
        files.computeIfAbsent(predicate, _ -> new ArrayList<>()).add(file);
    }

    /** Counts a file that is not an image. */
    void ignore(String file) {
        ignored++;
        String extension = Format.extension(file);
        if (UNREAD_PICTURES.contains(extension)) {
            about(file, "is ignored, because ." + extension + " cannot be read; convert it to PNG or TIFF");
        } else if (extension.equals("raw")) {
            about(file, "is ignored, because data with no header needs --raw WxH:TYPE");
        }
    }

    int ignored() {
        return ignored;
    }

    List<String> sentences() {
        return files.entrySet().stream()
                .map(note -> {
                    List<String> names = note.getValue();
                    int others = names.size() - 1;
                    return names.getFirst()
                            + (others == 0 ? "" : " (like " + others + (others == 1 ? " other file)" : " other files)"))
                            + " " + note.getKey() + ".";
                })
                .toList();
    }
}
