package org.lodestone.report.publication;

import java.util.Locale;

/** A kind of publication file. */
public enum Format {
    /** With text that can be edited. */
    SVG,
    /** With text as outlines, so that it needs no font. */
    PDF,
    /** At 300 dots an inch. */
    PNG;

    String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
