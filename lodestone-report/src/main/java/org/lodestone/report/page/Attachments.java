package org.lodestone.report.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lodestone.io.output.Content;
import org.lodestone.report.store.Packed;

/** The tables that travel inside the page, so that it can be sent alone. */
final class Attachments {
    /** The characters that they may take together. */
    private static final int ROOM = 3_000_000;

    /** A file this long is unlikely to fit, and is not worth packing to find out. */
    private static final int LONGEST = 2 * ROOM;

    private Attachments() {}

    /** The shortest files, packed, for as long as there is room. */
    static Map<String, String> of(Map<String, Content> files) {
        List<Map.Entry<String, String>> packed = new ArrayList<>();
        for (Map.Entry<String, Content> file : files.entrySet()) {
            byte[] bytes = file.getValue().bytes();
            if (bytes.length <= LONGEST) {
                packed.add(Map.entry(file.getKey(), Packed.of(bytes)));
            }
        }
        packed.sort(Comparator.comparingInt(file -> file.getValue().length()));
        Map<String, String> attached = new LinkedHashMap<>();
        long room = ROOM;
        for (Map.Entry<String, String> file : packed) {
            room -= file.getValue().length();
            if (room >= 0) {
                attached.put(file.getKey(), file.getValue());
            }
        }
        return attached;
    }
}
