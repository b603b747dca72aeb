package org.lodestone.io.source;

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
    XZ;

    private static final int BUFFER = 1 << 16;
    private static final int XZ_MEMORY_KB = 1 << 20;

    /** By the first bytes of a file; {@link #STORED} if it is not compressed. */
    public static Codec of(String head) {
        return head.startsWith("\u001f\u008b\b")
                ? GZIP
                : head.startsWith("BZh") && head.startsWith("1AY&SY", 4)
                        ? BZIP2
                        : head.startsWith("\u00fd7zXZ\0") ? XZ : STORED;
    }

    /** The content of a file that is compressed this way. */
    public Source expand(Source packed) {
        return this == STORED ? packed : new Expanded(packed, this, Expanded.UNKNOWN, Expanded.UNKNOWN);
    }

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
            case DEFLATE64 -> new Deflate64CompressorInputStream(new BufferedInputStream(in, BUFFER));
            case GZIP -> new GZIPInputStream(in, BUFFER);
            case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(in, BUFFER), true);
            case XZ -> new XZInputStream(new BufferedInputStream(in, BUFFER), XZ_MEMORY_KB);
        };
    }
}
