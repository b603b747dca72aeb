package org.lodestone.io.format;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;

/** A directory of a TIFF or BigTIFF file, or of EXIF data. A tag's values are read when they are asked for. */
final class Ifd {
    static final int ORIENTATION = 274;

    private static final int BIG_TIFF = 43;

    /** The bytes of a value, by its type. */
    private static final int[] SIZES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

    private final Bytes bytes;
    private final ByteOrder order;
    private final int word;
    private final long position;
    private final ByteBuffer entries;
    private final int count;

    /** The directory at a position, or the first if that is 0. */
    Ifd(Bytes bytes, long at) throws IOException {
        this.bytes = bytes;
        ByteBuffer header = bytes.at(0, 8);
        order = header.get(0) == 'M' ? BIG_ENDIAN : LITTLE_ENDIAN;
        word = header.order(order).getShort(2) == BIG_TIFF ? Long.BYTES : Integer.BYTES;
        position = at != 0 ? at : unsigned(read(word, word), 0, word);
        int countBytes = word == Long.BYTES ? word : Short.BYTES;
        long tags = unsigned(read(position, countBytes), 0, countBytes);
        if (tags < 0 || tags > 0xFFFF) {
            throw new FormatException("damaged: a TIFF directory claims " + tags + " tags");
        }
        count = (int) tags;
        entries = read(position + countBytes, (long) count * entryBytes() + word);
    }

    /** The orientation in some EXIF data. Damaged metadata is no reason to lose a picture, so it counts as upright. */
    static Orientation orientation(ByteBuffer exif) {
        try {
            int label = Bytes.of(exif).text(0, 4).equals("Exif") ? Math.min(6, exif.limit()) : 0;
            return Orientation.ofExif(new Ifd(Bytes.of(exif.slice(label, exif.limit() - label)), 0)
                    .number(ORIENTATION, 1));
        } catch (IOException damaged) {
            return Orientation.UPRIGHT;
        }
    }

    long position() {
        return position;
    }

    ByteOrder order() {
        return order;
    }

    /** Where the next directory is; 0 after the last. */
    long next() {
        return unsigned(entries, count * entryBytes(), word);
    }

    long number(int tag, long absent) throws IOException {
        long[] values = numbers(tag);
        return values.length == 0 ? absent : values[0];
    }

    /** Empty if the tag is absent. */
    long[] numbers(int tag) throws IOException {
        int entry = find(tag);
        ByteBuffer data = data(tag);
        long[] values = new long[data.hasRemaining() ? data.limit() / size(entry) : 0];
        Arrays.setAll(values, i -> unsigned(data, i * size(entry), size(entry)));
        return values;
    }

    /** Empty if the tag is absent. */
    ByteBuffer data(int tag) throws IOException {
        int entry = find(tag);
        if (entry < 0) {
            return ByteBuffer.allocate(0);
        }
        long length = Math.clamp(unsigned(entries, entry + 4, word), 0, Integer.MAX_VALUE) * (long) size(entry);
        return length <= word
                ? entries.slice(entry + 4 + word, (int) length).order(order)
                : read(unsigned(entries, entry + 4 + word, word), length);
    }

    private int find(int tag) {
        for (int entry = 0; entry < count * entryBytes(); entry += entryBytes()) {
            if (entries.getChar(entry) == tag) {
                return entry;
            }
        }
        return -1;
    }

    private int size(int entry) {
        int type = entries.getChar(entry + 2);
        return type < SIZES.length ? SIZES[type] : 0;
    }

    private int entryBytes() {
        return 4 + 2 * word;
    }

    private ByteBuffer read(long at, long length) throws IOException {
        return bytes.at(at, length).order(order);
    }

    private static long unsigned(ByteBuffer data, int at, int size) {
        return switch (size) {
            case 1 -> data.get(at) & 0xFF;
            case 2 -> data.getChar(at);
            case 4 -> Integer.toUnsignedLong(data.getInt(at));
            default -> data.getLong(at);
        };
    }
}
