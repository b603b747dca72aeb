package org.lodestone.io.output;

import java.io.IOException;
import java.io.OutputStream;

/** The bytes of a file that is yet to be written. */
@FunctionalInterface
public interface Content {
    /** Writes the bytes. It may close the stream. */
    void writeTo(OutputStream out) throws IOException;
}
