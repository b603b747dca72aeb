package org.lodestone.io.format;

import java.util.function.Consumer;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.Source;

/**
 * A file whose headers are being read.
 *
 * @param bytes the source, open
 * @param head its first bytes, a character each
 * @param notes hears what a user should know of how it is read, as a predicate: "is read as …"
 */
record Probe(String name, Source source, Bytes bytes, String head, Hints hints, Consumer<String> notes) {}
