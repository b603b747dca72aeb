package org.lodestone.io.format;

import java.io.EOFException;
import java.io.IOException;
import org.lodestone.io.source.FormatException;

/** TIFF's LZW. Every string of the dictionary is already in the output, so an entry is just a place and a length. */
final class Lzw {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST = 258;
    private static final int MAX_BITS = 12;
    private static final int SHORT_STRING = 8;

    private Lzw() {}

    /** The first {@code length} bytes of the content. */
    static byte[] decode(byte[] packed, int length) throws IOException {
        // Early writers packed codes from the lowest bit, and widened them one code later.
        boolean old = packed.length > 1 && packed[0] == 0 && (packed[1] & 1) != 0;
        byte[] out = new byte[length];
        // Entry n is the string of one code and the byte after it: from starts[n] to starts[n + 1], inclusive.
        int[] starts = new int[(1 << MAX_BITS) + 1];
        int next = FIRST;
        int bits = 9;
        int window = 0;
        int held = 0;
        for (int at = 0, read = 0; at < length; ) {
            for (; held < bits; held += Byte.SIZE) {
                if (read == packed.length) {
                    throw new EOFException();
                }
                window = old ? window | (packed[read++] & 0xFF) << held : window << Byte.SIZE | (packed[read++] & 0xFF);
            }
            held -= bits;
            int code = (old ? window : window >>> held) & (1 << bits) - 1;
            window = old ? window >>> bits : window;
            if (code == CLEAR) {
                next = FIRST;
                bits = 9;
                continue;
            }
            if (code == END || code >= next) {
                throw new FormatException("damaged: its LZW data breaks off");
            }
            if (next < starts.length) {
                starts[next++] = at;
            }
            if (code < CLEAR) {
                out[at++] = (byte) code;
            } else {
                at = copy(out, starts[code], at, Math.min(length - at, starts[code + 1] - starts[code] + 1));
            }
            if (next + (old ? 0 : 1) > 1 << bits && bits < MAX_BITS) {
                bits++;
            }
        }
        return out;
    }

    /** The last byte may be the first that this writes. */
    private static int copy(byte[] out, int from, int to, int count) {
        int bulk = count > SHORT_STRING ? count - 1 : 0;
        if (bulk > 0) {
            System.arraycopy(out, from, out, to, bulk);
        }
        for (int i = bulk; i < count; i++) {
            out[to + i] = out[from + i];
        }
        return to + count;
    }
}
