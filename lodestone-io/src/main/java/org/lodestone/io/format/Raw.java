package org.lodestone.io.format;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lodestone.io.array.Element;
import org.lodestone.io.array.StoredArray;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.Size;
import org.lodestone.io.source.FormatException;

/** The layout of a file with no header: one image, or several end to end, row by row from the top. */
public record Raw(Size size, Element element, boolean bigEndian) {
    /** From WxH:TYPE. The type is as NumPy names it (uint16, {@code >u2}) or short (u16), with an optional le or be. */
    public static Raw parse(String text) {
        Matcher parts = Pattern.compile("([^:]+):([<>]?)(u|uint|i|int|s|f|float)(\\d{1,2})[-_]?(le|be)?")
                .matcher(text.toLowerCase(Locale.ROOT));
        if (parts.matches()) {
            char kind = parts.group(3).charAt(0) == 's' ? 'i' : parts.group(3).charAt(0);
            int number = Integer.parseInt(parts.group(4));
            // NumPy counts bytes, and everyone else bits: u8 is a byte, but <u8 and f8 are eight.
            boolean inBytes = parts.group(3).length() == 1
                    && (number < 8
                            || (number == 8 && (kind == 'f' || !parts.group(2).isEmpty())));
            for (Element element : Element.values()) {
                if (element.kind() == kind && element.bytes() * (inBytes ? 1 : Byte.SIZE) == number) {
                    return new Raw(
                            Size.parse(parts.group(1)),
                            element,
                            parts.group(2).equals(">") || "be".equals(parts.group(5)));
                }
            }
        }
        throw new IllegalArgumentException(
                "'" + text + "' is not WxH:TYPE, such as 640x480:uint16be. The types are uint8 to"
                        + " uint64, int8 to int64 and float16 to float64, little-endian unless followed by be");
    }

    /** The bytes of one image. */
    public long bytes() {
        return (long) size.width() * size.height() * element.bytes();
    }

    List<Page> pages(Probe file) throws IOException {
        long length = file.bytes().size();
        if (length % bytes() != 0 || length / bytes() > Integer.MAX_VALUE) {
            throw new FormatException(
                    "it has " + length + " bytes, but --raw " + this + " needs a multiple of " + bytes());
        }
        List<Integer> shape = List.of((int) (length / bytes()), size.height(), size.width());
        return Stack.pages(
                new StoredArray("", element, bigEndian, shape, false, file.source(), 0),
                new Axes("nyx"),
                false,
                file.hints().limit());
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return size + ":" + element + (bigEndian ? "be" : "");
    }
}
