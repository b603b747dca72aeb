package org.lodestone.io.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.source.FormatException;

/**
 * Turns a PNG's inflated data into rows of samples. ImageIO takes twice as long over 16-bit images, holds the whole
 * picture at full width, and adds its own start-up to every run.
 */
final class PngRows {
    /** Adam7's passes: first column, first row, column step, row step. */
    private static final int[][] PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final Png.Header header;
    private final InputStream data;
    private final int pixelBytes;

    // Both begin with a pixel of zeros, which stands left of the image.
    private byte[] line = {};
    private byte[] above = {};

    PngRows(Png.Header header, InputStream data) {
        this.header = header;
        this.data = data;
        pixelBytes = Math.ceilDiv(header.bands() * header.bits(), Byte.SIZE);
    }

    /** @param palette empty unless the samples are indices */
    void paint(Canvas canvas, short[] palette) throws IOException {
        short[] row = canvas.shorts();
        short[][] whole = header.interlaced() ? deinterlace(row) : null;
        begin(header.width());
        for (int y = 0; y < header.height(); y++) {
            if (whole == null) {
                next(row, header.width());
            } else {
                System.arraycopy(whole[y], 0, row, 0, whole[y].length);
            }
            if (header.hasPalette()) {
                Bits.lookUp(row, palette);
            }
            canvas.put(y, row);
        }
    }

    private short[][] deinterlace(short[] row) throws IOException {
        int bands = header.bands();
        short[][] whole = new short[header.height()][header.width() * bands];
        for (int[] pass : PASSES) {
            int columns = Math.ceilDiv(header.width() - pass[0], pass[2]);
            begin(columns);
            for (int y = pass[1]; y < header.height() && columns > 0; y += pass[3]) {
                next(row, columns);
                for (int x = 0; x < columns; x++) {
                    System.arraycopy(row, x * bands, whole[y], (pass[0] + x * pass[2]) * bands, bands);
                }
            }
        }
        return whole;
    }

    private void begin(int columns) {
        line = new byte[pixelBytes + Math.ceilDiv(columns * header.bands() * header.bits(), Byte.SIZE)];
        above = new byte[line.length];
    }

    private void next(short[] row, int columns) throws IOException {
        byte[] current = above;
        above = line;
        line = current;
        int filter = data.read();
        int length = line.length - pixelBytes;
        if (data.readNBytes(line, pixelBytes, length) < length) {
            throw new EOFException();
        }
        switch (filter) {
            case 0 -> {}
            case 1 -> addLeft(line, pixelBytes);
            case 2 -> addAbove(line, above);
            case 3 -> addMean(line, above, pixelBytes);
            case 4 -> addPaeth(line, above, pixelBytes);
            default -> throw new FormatException("damaged: PNG has no filter " + filter);
        }
        if (header.bits() == Short.SIZE) {
            ByteBuffer.wrap(line, pixelBytes, length).asShortBuffer().get(row, 0, columns * header.bands());
        } else {
            Bits.unpack(line, pixelBytes, header.bits(), columns * header.bands(), row, 0, 1);
        }
    }

    private static void addLeft(byte[] line, int step) {
        for (int i = step; i < line.length; i++) {
            line[i] += line[i - step];
        }
    }

    private static void addAbove(byte[] line, byte[] above) {
        for (int i = 0; i < line.length; i++) {
            line[i] += above[i];
        }
    }

    private static void addMean(byte[] line, byte[] above, int step) {
        for (int i = step; i < line.length; i++) {
            line[i] += (byte) (((line[i - step] & 0xFF) + (above[i] & 0xFF)) >> 1);
        }
    }

    /** Adds whichever of left, above and corner is nearest left + above − corner; with masks, as the choice is erratic. */
    private static void addPaeth(byte[] line, byte[] above, int step) {
        for (int i = step; i < line.length; i++) {
            int left = line[i - step] & 0xFF;
            int up = above[i] & 0xFF;
            int corner = above[i - step] & 0xFF;
            int low = Math.min(left, up);
            int high = Math.max(left, up);
            int pivot = 3 * corner - left - up;
            int middle = low ^ ((low ^ corner) & ((pivot - high) >> 31));
            line[i] += (byte) (high ^ ((high ^ middle) & ((low - pivot) >> 31)));
        }
    }
}
