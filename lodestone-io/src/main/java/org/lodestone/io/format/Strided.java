package org.lodestone.io.format;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lodestone.io.array.Element;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.Source;

/**
 * Decodes samples that lie in a file as plain numbers at regular steps. The steps count elements.
 *
 * @param offset the byte at which the first sample starts
 */
record Strided(
        Source source, long offset, Element element, boolean bigEndian, long rowStep, long columnStep, long bandStep)
        implements Page.Decoder {
    /** Rows are read in bands that stay in cache on their way to the image. */
    private static final int BAND_BYTES = 3 << 16;

    /** Samples further apart than this are cheaper to read one by one than with all that lies between. */
    private static final int FAR_BYTES = 1 << 11;

    private static final int CACHE_LINE = 64;

    private static final ThreadLocal<ByteBuffer> BAND = ThreadLocal.withInitial(
            () -> ByteBuffer.allocateDirect(BAND_BYTES + 2 * CACHE_LINE).alignedSlice(CACHE_LINE));

    @Override
    public void decode(Canvas canvas) throws IOException {
        int bands = canvas.page().type().bands();
        try (Bytes bytes = source.open()) {
            if (columnStep == bands && (bands == 1 || bandStep == 1)) {
                readRows(bytes, canvas);
            } else {
                gather(bytes, canvas);
            }
        }
    }

    private void readRows(Bytes bytes, Canvas canvas) throws IOException {
        int size = element.bytes();
        int rows = canvas.page().rows();
        int length = canvas.shorts().length * size;
        long step = Math.max(1, rowStep * size);
        ByteBuffer band = (length > BAND_BYTES ? ByteBuffer.allocate(length + CACHE_LINE) : BAND.get()).order(order());
        int most = (int) Math.min(rows, 1 + (band.capacity() - CACHE_LINE - length) / step);
        for (int top = 0; top < rows; top += most) {
            int count = Math.min(most, rows - top);
            // The system copies three times faster when the bytes keep their places in a cache line.
            int start = (int) ((offset + top * step) % CACHE_LINE);
            bytes.fill(
                    band.clear().position(start).limit(start + (int) ((count - 1) * step) + length),
                    offset + top * step);
            for (int y = 0; y < count; y++) {
                canvas.put(top + y, band, start + (int) (y * step), element);
            }
        }
    }

    private void gather(Bytes bytes, Canvas canvas) throws IOException {
        int size = element.bytes();
        int columns = canvas.page().columns();
        int bands = canvas.page().type().bands();
        long step = columnStep * size;
        int most = step > FAR_BYTES ? 1 : (int) (BAND_BYTES / step);
        byte[] row = new byte[columns * bands * size];
        ByteBuffer run = BAND.get();
        for (int y = 0; y < canvas.page().rows(); y++) {
            for (int band = 0; band < bands; band++) {
                for (int left = 0; left < columns; left += most) {
                    int count = Math.min(most, columns - left);
                    bytes.fill(
                            run.clear().limit((int) ((count - 1) * step) + size),
                            offset + (y * rowStep + band * bandStep) * size + left * step);
                    spread(run, (int) step, count, row, (left * bands + band) * size, bands * size);
                }
            }
            canvas.put(y, ByteBuffer.wrap(row).order(order()), 0, element);
        }
    }

    private void spread(ByteBuffer run, int step, int count, byte[] row, int first, int pixelBytes) {
        for (int part = 0; part < element.bytes(); part++) {
            for (int x = 0; x < count; x++) {
                row[first + x * pixelBytes + part] = run.get(x * step + part);
            }
        }
    }

    private ByteOrder order() {
        return bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN;
    }
}
