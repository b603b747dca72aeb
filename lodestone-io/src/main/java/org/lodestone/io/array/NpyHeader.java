package org.lodestone.io.array;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lodestone.io.source.FormatException;

/**
 * What precedes the data in a {@code .npy} file, of format version 1, 2 or 3.
 *
 * @param kind NumPy's letter for the type: b, i, u, f, U for text, and so on
 * @param itemSize the bytes of a number, or the characters of a text
 */
record NpyHeader(ByteOrder order, char kind, int itemSize, boolean columnMajor, List<Integer> shape) {
    private static final String MAGIC = "\u0093NUMPY";
    private static final int ALIGNMENT = 64;
    private static final int LONGEST = 1 << 16;
    private static final Pattern TYPE =
            Pattern.compile("['\"]descr['\"]\\s*:\\s*['\"]([<>|=]?)([a-zA-Z])(\\d{0,6})['\"]");
    private static final Pattern ORDER = Pattern.compile("['\"]fortran_order['\"]\\s*:\\s*(True|False)");
    private static final Pattern SHAPE = Pattern.compile("['\"]shape['\"]\\s*:\\s*\\(([\\d\\s,L]*)\\)");

    /** Reads up to the first byte of the data. */
    static NpyHeader read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        if (!new String(in.readNBytes(MAGIC.length()), ISO_8859_1).equals(MAGIC)) {
            throw new FormatException("it does not begin as a NumPy array does");
        }
        int version = in.readUnsignedShort() >> 8;
        int length = version == 1 ? Character.reverseBytes(in.readChar()) : Integer.reverseBytes(in.readInt());
        if (version < 1 || version > 3 || length < 0 || length > LONGEST) {
            throw new FormatException("its NumPy header is damaged, or of a version after 3");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        String text = new String(bytes, ISO_8859_1);
        Matcher type = TYPE.matcher(text);
        Matcher order = ORDER.matcher(text);
        Matcher shape = SHAPE.matcher(text);
        if (!order.find() || !shape.find()) {
            throw new FormatException("its NumPy header is damaged");
        }
        if (!type.find() || type.group(3).isEmpty()) {
            throw new NotNumbersException("it holds records or Python objects. Save a plain array of numbers");
        }
        return new NpyHeader(
                type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                type.group(2).charAt(0),
                Integer.parseInt(type.group(3)),
                order.group(1).equals("True"),
                axes(shape.group(1)));
    }

    private static List<Integer> axes(String tuple) throws FormatException {
        List<Integer> axes = new ArrayList<>();
        for (String length : tuple.split("\\D+", -1)) {
            if (length.length() > 9) {
                throw new FormatException("it has an axis of length " + length + ", and the limit is 999999999");
            }
            if (!length.isEmpty()) {
                axes.add(Integer.valueOf(length));
            }
        }
        return List.copyOf(axes);
    }

    Element element() throws FormatException {
        return Element.of(kind, itemSize);
    }

    /** In format version 1. */
    byte[] bytes() {
        String text = "{'descr': '" + (order.equals(ByteOrder.BIG_ENDIAN) ? '>' : '<') + kind + itemSize
                + "', 'fortran_order': " + (columnMajor ? "True" : "False") + ", 'shape': ("
                + shape.stream().map(length -> length + ",").collect(joining(" ")) + "), }";
        int before = MAGIC.length() + 4;
        int length = Math.ceilDiv(before + text.length() + 1, ALIGNMENT) * ALIGNMENT - before;
        return ByteBuffer.allocate(before + length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((MAGIC + "\1\0").getBytes(ISO_8859_1))
                .putShort((short) length)
                .put((text + " ".repeat(length - text.length() - 1) + "\n").getBytes(ISO_8859_1))
                .array();
    }
}
