package org.lodestone.io.array;

import java.nio.ByteBuffer;
import java.util.Locale;
import org.lodestone.io.source.FormatException;

/** The type of the numbers in a stored array, named as NumPy names it. */
public enum Element {
    BOOL('b', 1),
    INT8('i', 1),
    UINT8('u', 1),
    INT16('i', 2),
    UINT16('u', 2),
    INT32('i', 4),
    UINT32('u', 4),
    INT64('i', 8),
    UINT64('u', 8),
    FLOAT16('f', 2),
    FLOAT32('f', 4),
    FLOAT64('f', 8);

    private final char kind;
    private final int bytes;

    Element(char kind, int bytes) {
        this.kind = kind;
        this.bytes = bytes;
    }

    /** By NumPy's letter for its kind (b, i, u or f) and its size. */
    public static Element of(char kind, int bytes) throws FormatException {
        for (Element element : values()) {
            if (element.kind == kind && element.bytes == bytes) {
                return element;
            }
        }
        throw new NotNumbersException("its values are of type " + kind + bytes
                + ". Only booleans, and integers and real numbers of 8 to 64 bits, can be read");
    }

    /** NumPy's letter: b, i, u or f. */
    public char kind() {
        return kind;
    }

    public int bytes() {
        return bytes;
    }

    /** The depth that unsigned data of up to 16 bits declares; 0 for any other. */
    public int depth() {
        return kind == 'b' ? 1 : kind == 'u' && bytes <= 2 ? Byte.SIZE * bytes : 0;
    }

    /** Element {@code index} of the buffer, in the buffer's byte order. */
    public double get(ByteBuffer data, int index) {
        int at = index * bytes;
        return switch (this) {
            case BOOL -> data.get(at) == 0 ? 0 : 1;
            case INT8 -> data.get(at);
            case UINT8 -> Byte.toUnsignedInt(data.get(at));
            case INT16 -> data.getShort(at);
            case UINT16 -> data.getChar(at);
            case INT32 -> data.getInt(at);
            case UINT32 -> (double) Integer.toUnsignedLong(data.getInt(at));
            case INT64 -> (double) data.getLong(at);
            case UINT64 -> 2 * (double) (data.getLong(at) >>> 1) + (double) (data.getLong(at) & 1);
            case FLOAT16 -> Float.float16ToFloat(data.getShort(at));
            case FLOAT32 -> data.getFloat(at);
            case FLOAT64 -> data.getDouble(at);
        };
    }

    /** The first elements of the buffer, for a type that has a {@link #depth}. */
    public void get(ByteBuffer data, short[] into) {
        if (this == UINT16) {
            data.asShortBuffer().get(into);
            return;
        }
        int most = this == BOOL ? 1 : 0xFF;
        for (int i = 0; i < into.length; i++) {
            into[i] = (short) Math.min(most, data.get(i) & 0xFF);
        }
    }

    /** Puts the buffer's first {@code count} elements in every {@code step}th place from {@code to}. */
    public void get(ByteBuffer data, int count, double[] into, int to, int step) {
        if (this == FLOAT64 && step == 1) {
            data.asDoubleBuffer().get(into, to, count);
        } else if (this == FLOAT32) {
            for (int i = 0; i < count; i++) {
                into[to + i * step] = data.getFloat(i * Float.BYTES);
            }
        } else {
            for (int i = 0; i < count; i++) {
                into[to + i * step] = get(data, i);
            }
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
