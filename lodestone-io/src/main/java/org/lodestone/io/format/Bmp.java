package org.lodestone.io.format;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/** Windows bitmaps, as 8-bit RGB. */
record Bmp(Source source) implements Page.Decoder {
    private static final int OS2_HEADER = 12;

    static Page page(Probe file) throws IOException {
        ByteBuffer header = file.bytes().at(0, 26).order(LITTLE_ENDIAN);
        boolean old = header.getInt(14) == OS2_HEADER;
        Page page = Page.of(
                old ? header.getChar(18) : header.getInt(18),
                old ? header.getChar(20) : Math.abs((long) header.getInt(22)),
                SampleType.unsigned(Byte.SIZE, 3, true),
                Orientation.UPRIGHT,
                new Bmp(file.source()));
        ByteBuffer coding = old ? null : file.bytes().at(28, 10).order(LITTLE_ENDIAN);
        int bits = coding == null ? header.getChar(24) : coding.getChar(0);
        int compression = coding == null ? 0 : coding.getInt(2);
        if (compression == 4 || compression == 5) {
            throw new FormatException("it wraps a JPEG or PNG image, which cannot be read so. Save it as PNG");
        }
        long needed = coding != null && (compression == 1 || compression == 2)
                ? Integer.toUnsignedLong(coding.getInt(6))
                : Math.ceilDiv((long) page.columns() * bits, Integer.SIZE) * Integer.BYTES * page.rows();
        if (Integer.toUnsignedLong(header.getInt(10)) + needed > file.bytes().size()) {
            throw new EOFException();
        }
        if (bits > Byte.SIZE) {
            return page;
        }
        return page.scaled(page.type().named("palette").with(SampleType.Fidelity.UNKNOWN), 1, 0);
    }

    @Override
    public void decode(Canvas canvas) throws IOException {
        try (Bytes bytes = source.open()) {
            Rasters.paint(Rasters.read(Rasters.standard("bmp"), bytes, reader -> reader.read(0)), canvas);
        }
    }
}
