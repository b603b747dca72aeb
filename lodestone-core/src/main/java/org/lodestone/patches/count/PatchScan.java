package org.lodestone.patches.count;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.lodestone.image.BitPlane;

/**
 * Walks down a binary image, giving the patches of one row at a time as keys.
 *
 * <p>The rows that a patch spans are kept interleaved, column after column, so that every patch is one stretch of
 * consecutive bits: its key. Pixel (row, column) is bit {@code column * rows + row}. Most patches of a natural image
 * are solid, and those are found and counted 64 at a time.
 */
public final class PatchScan {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long LOW_SEVENS = 0x7F7F7F7F7F7F7F7FL;

    private final long[] words;
    private final int stride;
    private final int rows;
    private final int across;
    private final int down;
    private final long keyMask;
    private final long[] mixed;
    private final byte[] band;
    /** For each of the words that 64 columns fill in the band: the bits of the lowest row, and their first column. */
    private final long[] lowest;

    private final int[] firstColumn;
    private int y = -1;
    private long taken;
    private long white;

    /** The image must be at least as large as the shape. */
    public PatchScan(BitPlane plane, Shape shape) {
        words = plane.words();
        stride = plane.stride();
        rows = shape.rows();
        across = plane.width() - shape.columns() + 1;
        down = plane.height() - rows + 1;
        keyMask = -1L >>> -shape.pixels();
        mixed = MixedPatches.of(plane, shape);
        band = new byte[(stride * rows + 2) * Long.BYTES];
        lowest = new long[rows];
        firstColumn = new int[rows];
        for (int column = Long.SIZE - 1; column >= 0; column--) {
            int bit = column * rows + rows - 1;
            lowest[bit >> 6] |= 1L << bit;
            firstColumn[bit >> 6] = column;
        }
        for (int row = 0; row < rows - 1; row++) {
            enter(row);
        }
    }

    /** For each key of a small shape, the code of the part of that patch, at its top left, that has another shape. */
    public static int[] codes(Shape whole, Shape part) {
        int[] codes = new int[1 << whole.pixels()];
        for (int bit = 0; bit < whole.pixels(); bit++) {
            int row = bit % whole.rows();
            int column = bit / whole.rows();
            int pixel = row < part.rows() && column < part.columns() ? 1 << part.bit(row, column) : 0;
            for (int lower = 0; lower < 1 << bit; lower++) {
                codes[1 << bit | lower] = codes[lower] | pixel;
            }
        }
        return codes;
    }

    /** Moves to the next row of patches, if there is one. */
    public boolean nextRow() {
        if (y + 1 == down) {
            return false;
        }
        enter(++y + rows - 1);
        return true;
    }

    /** The key of this row's patch whose left column is x. */
    public long key(int x) {
        return key(band, (x >> 3) * rows, (x & 7) * rows, keyMask);
    }

    /** The key that starts so many bits after a byte. One load holds any key of up to 57 bits. */
    private static long key(byte[] band, int start, int bit, long mask) {
        int at = start + (bit >> 3);
        long key = (long) WORD.get(band, at) >>> (bit & 7);
        return (mask >>> 57 == 0 ? key : key | (long) band[at + Long.BYTES] << 1 << ~(bit & 7)) & mask;
    }

    /** How many patches a row has. */
    int across() {
        return across;
    }

    /** Writes the keys of this row's patches that are not solid, and returns their number. Call it once a row. */
    int mixedKeys(long[] keys) {
        int count = 0;
        for (int word = 0; word << 6 < across; word++) {
            int start = word * rows * Long.BYTES;
            for (long left = take(word, mixedIn(word)); left != 0; left &= left - 1) {
                keys[count++] = key(band, start, Long.numberOfTrailingZeros(left) * rows, keyMask);
            }
        }
        return count;
    }

    /**
     * As {@link #mixedKeys}, but adds the patches of a small shape straight to a table by key. Mixed patches come in runs,
     * so where one load holds eight neighbours, it is quicker to count all eight than to pick out the mixed ones.
     */
    void countMixed(long[] table) {
        long eligible = 7 * rows + Long.bitCount(keyMask) <= Long.SIZE ? ~LOW_SEVENS : 0;
        for (int word = 0; word << 6 < across; word++) {
            int start = word * rows * Long.BYTES;
            long found = mixedIn(word);
            long eights = (((found & LOW_SEVENS) + LOW_SEVENS) | found) & eligible & inside(word);
            long together = (eights >>> 7) * 0xFF;
            for (long left = take(word, found | together) & ~together; left != 0; left &= left - 1) {
                table[(int) key(band, start, Long.numberOfTrailingZeros(left) * rows, keyMask)]++;
            }
            for (; eights != 0; eights &= eights - 1) {
                countEight(
                        (long) WORD.get(band, start + (Long.numberOfTrailingZeros(eights) >> 3) * rows), rows, table);
            }
        }
    }

    private static void countEight(long columns, int rows, long[] table) {
        for (int i = 0; i < 8; i++, columns >>>= rows) {
            table[(int) columns & (table.length - 1)]++;
        }
    }

    /** Which of a word's 64 places have a patch. */
    private long inside(int word) {
        return -1L >>> Math.max(0, (word + 1) * Long.SIZE - across);
    }

    private long mixedIn(int word) {
        return mixed[y * stride + word] & inside(word);
    }

    /** Returns the patches that the caller will count one by one, and counts the rest of the word's, which are solid. */
    private long take(int word, long patches) {
        white += Long.bitCount(words[y * stride + word] & ~patches & inside(word));
        taken += Long.bitCount(patches);
        return patches;
    }

    /** How many all-white patches have been passed over. */
    long white() {
        return white;
    }

    /** How many all-black patches have been passed over. */
    long black() {
        return (y + 1L) * across - taken - white;
    }

    /** Drops the band's top row and puts a row of the image below the rest. */
    private void enter(int row) {
        for (int part = 0; part < rows; part++) {
            enter(row * stride, part, lowest[part], firstColumn[part]);
        }
    }

    private void enter(int from, int part, long places, int column) {
        // A column's bits never reach past the last of the words that its 64 columns fill, so that word needs no
        // carry, and the others take theirs from a word that has not moved yet.
        for (int word = 0, at = part * Long.BYTES; word < stride; word++, at += rows * Long.BYTES) {
            long moved = (long) WORD.get(band, at) >>> 1 | (long) band[at + Long.BYTES] << 63;
            WORD.set(band, at, (moved & ~places) | Long.expand(words[from + word] >>> column, places));
        }
    }
}
