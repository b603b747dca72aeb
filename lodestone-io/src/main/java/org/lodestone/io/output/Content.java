package org.lodestone.io.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The bytes of a file that is yet to be written. */
@FunctionalInterface
public interface Content {
    /** Writes the bytes. It may close the stream. */
    void writeTo(OutputStream out) throws IOException;

    default byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
