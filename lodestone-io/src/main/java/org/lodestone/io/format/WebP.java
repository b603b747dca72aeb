package org.lodestone.io.format;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/**
 * WebP, lossy or lossless. The decoder is shown the picture's chunk alone, so that it applies no profile or alpha.
 *
 * @param start where that chunk starts
 * @param length its length, with its header
 */
record WebP(Source source, long start, long length) implements Page.Decoder {
    private static final int RIFF_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int SIDE_MASK = 0x3FFF;

    static Page page(Probe file) throws IOException {
        Bytes bytes = file.bytes();
        long end = CHUNK_HEADER + length(bytes, 0);
        if (end > bytes.size()) {
            throw new EOFException();
        }
        Orientation orientation = Orientation.UPRIGHT;
        WebP picture = null;
        for (long at = RIFF_HEADER; at + CHUNK_HEADER <= end; at += CHUNK_HEADER + (length(bytes, at) + 1 & ~1)) {
            switch (bytes.text(at, 4)) {
                case "VP8 ", "VP8L" -> picture = new WebP(file.source(), at, CHUNK_HEADER + length(bytes, at));
                case "EXIF" -> orientation = Ifd.orientation(bytes.at(at + CHUNK_HEADER, length(bytes, at)));
                case "ANIM" -> throw new FormatException("animated WebP cannot be read. Save its frames as PNG");
                default -> {}
            }
        }
        if (picture == null) {
            throw new FormatException("damaged: it holds no picture");
        }
        SampleType type = SampleType.unsigned(Byte.SIZE, 3, true);
        if (bytes.text(picture.start, 4).equals("VP8L")) {
            int sides = bytes.at(picture.start + CHUNK_HEADER + 1, 4)
                    .order(LITTLE_ENDIAN)
                    .getInt();
            return Page.of((sides & SIDE_MASK) + 1, (sides >> 14 & SIDE_MASK) + 1, type, orientation, picture);
        }
        int sides = bytes.at(picture.start + CHUNK_HEADER + 6, 4)
                .order(LITTLE_ENDIAN)
                .getInt();
        return Page.of(
                sides & SIDE_MASK, sides >> 16 & SIDE_MASK, type.with(SampleType.Fidelity.LOSSY), orientation, picture);
    }

    private static long length(Bytes bytes, long chunk) throws IOException {
        return Integer.toUnsignedLong(
                bytes.at(chunk + 4, 4).order(LITTLE_ENDIAN).getInt());
    }

    @Override
    public void decode(Canvas canvas) throws IOException {
        try (Bytes bytes = source.open()) {
            ByteBuffer chunk = bytes.at(start, length);
            // Some spare bytes, since the decoder reads ahead.
            ByteBuffer plain = ByteBuffer.allocate(RIFF_HEADER + chunk.limit() + 2 * Long.BYTES)
                    .order(LITTLE_ENDIAN);
            plain.put("RIFF".getBytes(ISO_8859_1))
                    .putInt(4 + chunk.limit())
                    .put("WEBP".getBytes(ISO_8859_1))
                    .put(chunk);
            ImageReader decoder = new WebPImageReaderSpi().createReaderInstance();
            Rasters.paint(Rasters.read(decoder, Bytes.of(plain.clear()), reader -> reader.read(0)), canvas);
        }
    }
}
