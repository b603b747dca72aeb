package org.lodestone.io.source;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** A way of compressing a whole file, or a part of one. */
public enum Codec {
    STORED,
    DEFLATE,
    ZLIB,
    DEFLATE64,
    GZIP,
    BZIP2,
    XZ,
    ZSTD;

    private static final int BUFFER = 1 << 16;

    /** By the first bytes of a file; {@link #STORED} if it is not compressed. */
    public static Codec of(String head) {
        if (head.startsWith("\u001f\u008b\b")) {
            return GZIP;
        }
        if (head.startsWith("BZh") && head.startsWith("1AY&SY", 4)) {
            return BZIP2;
        }
        return head.startsWith("\u00fd7zXZ\0") ? XZ : head.startsWith("(\u00b5/\u00fd") ? ZSTD : STORED;
    }

    /** The content of a file that is compressed this way. */
    public Source expand(Source packed) {
        return this == STORED ? packed : new Expanded(packed, this, Expanded.UNKNOWN, Expanded.UNKNOWN);
    }

    /** The content, as a stream to be closed. */
    public InputStream decode(InputStream in) throws IOException {
        return switch (this) {
            case STORED -> in;
            case DEFLATE, ZLIB ->
                new InflaterInputStream(in, new Inflater(this == DEFLATE), BUFFER / 4) {
                    @Override
                    public void close() {
                        inf.end();
                    }
                };

            case GZIP -> new GZIPInputStream(in, BUFFER);
            default -> Libraries.decode(this, new BufferedInputStream(in, BUFFER));
        };
    }

    /** Apart, because verifying a class loads those it names, and every run would open three more jars. */
    private static final class Libraries {
        private static final int XZ_MEMORY_KB = 1 << 20;

        static InputStream decode(Codec codec, InputStream in) throws IOException {
            return switch (codec) {
                case DEFLATE64 -> new Deflate64CompressorInputStream(in);
                case BZIP2 -> new BZip2CompressorInputStream(in, true);
                case XZ -> new XZInputStream(in, XZ_MEMORY_KB);
                default -> new ZstdInputStream(in);
            };
        }
    }
}
