package org.lodestone.io.array;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/** MATLAB's level 4 files: each matrix follows five integers and its name. */
final class Matlab4 {
    private static final int HEADER = 20;
    private static final int BIG_ENDIAN_TYPES = 1000;
    private static final List<Element> ELEMENTS =
            List.of(Element.FLOAT64, Element.FLOAT32, Element.INT32, Element.INT16, Element.UINT16, Element.UINT8);

    private Matlab4() {}

    static boolean matches(String head) {
        return head.length() > HEADER && (head.startsWith("\0\0\0", 1) || head.startsWith("\0\0"));
    }

    static List<StoredArray> arrays(Source source) throws IOException {
        List<StoredArray> arrays = new ArrayList<>();
        try (Bytes bytes = source.open()) {
            for (long at = 0; at < bytes.size(); ) {
                ByteBuffer header = bytes.at(at, HEADER);
                boolean big = header.getInt(0) / BIG_ENDIAN_TYPES == 1;
                int type = header.order(big ? BIG_ENDIAN : LITTLE_ENDIAN).getInt() % BIG_ENDIAN_TYPES;
                int rows = header.getInt();
                int columns = header.getInt();
                boolean complex = header.getInt() != 0;
                int nameLength = header.getInt();
                if ((type | rows | columns) < 0 || type / 10 >= ELEMENTS.size() || nameLength < 1 || nameLength > 256) {
                    throw new FormatException("it is not a MATLAB file, or is damaged");
                }
                Element element = ELEMENTS.get(type / 10);
                String name = bytes.text(at + HEADER, nameLength - 1);
                at += HEADER + nameLength;
                if (type % 10 == 0 && !complex) {
                    arrays.add(new StoredArray(name, element, big, List.of(rows, columns), true, source, at));
                }
                at = Math.addExact(at, Math.multiplyExact((long) rows * columns, element.bytes() * (complex ? 2 : 1)));
            }
        }
        return arrays;
    }
}
