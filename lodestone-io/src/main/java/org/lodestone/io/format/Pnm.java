package org.lodestone.io.format;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lodestone.io.array.Element;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/**
 * Netpbm's formats, plain and raw: PBM, PGM, PPM and PAM, and the floating-point PFM. A raw file may hold several
 * images.
 *
 * @param kind the character after the P
 */
record Pnm(Source source, long offset, char kind) implements Page.Decoder {
    static List<Page> pages(Probe file) throws IOException {
        List<Page> pages = new ArrayList<>();
        Bytes bytes = file.bytes();
        long at = 0;
        do {
            Cursor in = new Cursor(bytes, at + 2);
            char kind = bytes.text(at, 2).charAt(1);
            Page page = kind == 'f' || kind == 'F' ? floats(file, in, kind) : integers(file, in, kind);
            pages.add(page);
            at = in.position() + (long) page.rows() * rowBytes(kind, page);
            if (at > bytes.size()) {
                throw new EOFException();
            }
            if (isPlain(kind)) {
                if (!isBitmap(kind) && bytes.text(bytes.size() - 1, 1).matches("\\d")) {
                    file.notes().accept("does not end with a line break, so its last value may be cut short");
                }
                break;
            }
            in = new Cursor(bytes, at);
            in.skipSpace();
            at = in.position();
        } while (pages.size() < Math.min(file.hints().limit(), Stack.MAX_IMAGES)
                && bytes.text(at, 2).matches("P[1-7fF]"));
        return pages;
    }

    private static Page floats(Probe file, Cursor in, char kind) throws IOException {
        int width = in.number();
        int height = in.number();
        boolean bigEndian = !in.word().startsWith("-");
        in.line();
        int bands = kind == 'F' ? 3 : 1;
        return Page.of(
                width,
                height,
                SampleType.of(Element.FLOAT32, bands, bands == 3),
                Orientation.BOTTOM_FIRST,
                new Strided(file.source(), in.position(), Element.FLOAT32, bigEndian, (long) width * bands, bands, 1));
    }

    private static Page integers(Probe file, Cursor in, char kind) throws IOException {
        int width = 0;
        int height = 0;
        int white = 0;
        int bands = kind == '3' || kind == '6' ? 3 : 1;
        if (kind == '7') {
            for (String word = in.word(); !word.equals("ENDHDR"); word = in.word()) {
                switch (word) {
                    case "WIDTH" -> width = in.number();
                    case "HEIGHT" -> height = in.number();
                    case "DEPTH" -> bands = in.number();
                    case "MAXVAL" -> white = in.number();
                    default -> in.line();
                }
            }
        } else {
            width = in.number();
            height = in.number();
            white = isBitmap(kind) ? 1 : in.number();
        }
        if (white < 1 || white > 0xFFFF) {
            throw new FormatException("damaged: its maxval is " + white + ", but must be from 1 to 65535");
        }
        SampleType like = SampleType.unsigned(
                Integer.SIZE - Integer.numberOfLeadingZeros(white), bands, bands == 3 || bands == 4);
        SampleType type = new SampleType(like.name(), bands, like.colour(), white, like.fidelity());
        // One white space ends the header. A CR LF there is two bytes only if the length of the file says so.
        int last = in.take();
        if (last == '#') {
            in.line();
        } else if (last == '\r' && in.peek() == '\n') {
            Page page = Page.of(width, height, type, Orientation.UPRIGHT, _ -> {});
            if (file.bytes().size() - in.position() > (long) height * rowBytes(kind, page)) {
                in.take();
            }
        }
        return Page.of(width, height, type, Orientation.UPRIGHT, new Pnm(file.source(), in.position(), kind));
    }

    private static boolean isPlain(char kind) {
        return kind <= '3';
    }

    private static boolean isBitmap(char kind) {
        return kind == '1' || kind == '4';
    }

    /** For a plain file, the fewest. */
    private static int rowBytes(char kind, Page page) {
        int white = page.type().white();
        return kind == '4'
                ? Math.ceilDiv(page.columns(), Byte.SIZE)
                : page.columns()
                        * page.type().bands()
                        * (white == 0 ? Float.BYTES : white > 0xFF && !isPlain(kind) ? 2 : 1);
    }

    @Override
    public void decode(Canvas canvas) throws IOException {
        Page page = canvas.page();
        int white = page.type().white();
        short[] row = canvas.shorts();
        byte[] raw = new byte[rowBytes(kind, page)];
        try (Bytes bytes = source.open()) {
            Cursor text = new Cursor(bytes, offset);
            DataInputStream in = new DataInputStream(new BufferedInputStream(bytes.stream(offset), 1 << 16));
            for (int y = 0; y < page.rows(); y++) {
                if (isPlain(kind)) {
                    parse(text, row, white);
                } else {
                    in.readFully(raw);
                    unpack(raw, row, white);
                }
                for (int x = 0; isBitmap(kind) && x < row.length; x++) {
                    row[x] ^= 1;
                }
                canvas.put(y, row);
            }
        }
    }

    private void parse(Cursor text, short[] row, int white) throws IOException {
        for (int i = 0; i < row.length; i++) {
            text.skipSpace();
            row[i] = (short) checked(isBitmap(kind) ? text.take() - '0' : text.number(), white);
        }
    }

    private void unpack(byte[] raw, short[] row, int white) throws FormatException {
        if (white > 0xFF) {
            Element.UINT16.get(ByteBuffer.wrap(raw), row);
        } else {
            Bits.unpack(raw, 0, isBitmap(kind) ? 1 : Byte.SIZE, row.length, row, 0, 1);
        }
        for (int i = 0; white != 0xFF && white != 0xFFFF && i < row.length; i++) {
            checked(row[i] & 0xFFFF, white);
        }
    }

    private static int checked(int sample, int white) throws FormatException {
        if (sample < 0 || sample > white) {
            throw new FormatException("damaged: a sample is " + sample + ", outside 0 to its maxval, " + white);
        }
        return sample;
    }
}
