package org.lodestone.io.source;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Compressed bytes, opened for reading at any position. Reading a header inflates only the beginning; anything more
 * inflates the whole, once, and checks it.
 *
 * @param length of the content, or {@link #UNKNOWN}
 * @param checksum the content's CRC-32, or {@link #UNKNOWN} if the codec checks for itself
 */
record Expanded(Source packed, Codec codec, long length, long checksum) implements Source {
    static final long UNKNOWN = -1;

    private static final int HEAD = 1 << 13;

    @Override
    public Bytes open() {
        return new Bytes() {
            private @Nullable Bytes head;
            private @Nullable Bytes whole;

            @Override
            public long size() throws IOException {
                return length == UNKNOWN ? whole().size() : length;
            }

            @Override
            protected int fetch(ByteBuffer into, long position) throws IOException {
                boolean early = whole == null && position + into.remaining() <= HEAD;
                return (early ? head() : whole()).fetch(into, position);
            }

            private Bytes head() throws IOException {
                if (head == null) {
                    try (Bytes bytes = packed.open();
                            InputStream in = codec.decode(bytes.stream(0))) {
                        byte[] first = in.readNBytes(HEAD + 1);
                        if (first.length <= HEAD) {
                            CRC32 crc = new CRC32();
                            crc.update(first);
                            check(first.length, crc);
                        }
                        head = Bytes.of(ByteBuffer.wrap(first));
                    } catch (EOFException truncated) {
                        head = whole();
                    }
                }
                return head;
            }

            private Bytes whole() throws IOException {
                while (whole == null) {
                    whole = Recent.get(Expanded.this, Expansion.class, () -> new Expansion(Expanded.this))
                            .open();
                    if (whole == null) {
                        Recent.forget(Expanded.this);
                    }
                }
                return whole;
            }

            @Override
            public void close() throws IOException {
                if (whole != null) {
                    whole.close();
                    whole = null;
                }
            }
        };
    }

    void check(long found, CRC32 crc) throws FormatException {
        if (checksum != UNKNOWN && (found != length || crc.getValue() != checksum)) {
            throw new FormatException("damaged: it does not match the archive's checksum");
        }
    }
}
