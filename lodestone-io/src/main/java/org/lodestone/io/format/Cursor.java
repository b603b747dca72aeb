package org.lodestone.io.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;

/** Reads bytes one at a time, for text headers and run-length codes. */
final class Cursor {
    private static final int LONGEST_WORD = 1 << 12;

    private final Bytes bytes;
    private final byte[] buffer = new byte[1 << 13];
    private long start;
    private int next;
    private int end;

    Cursor(Bytes bytes, long position) {
        this.bytes = bytes;
        start = position;
    }

    long position() {
        return start + next;
    }

    /** The next byte without taking it, or −1 at the end. */
    int peek() throws IOException {
        if (next == end) {
            start += next;
            next = 0;
            end = Math.max(0, bytes.position(start).read(ByteBuffer.wrap(buffer)));
        }
        return next == end ? -1 : buffer[next] & 0xFF;
    }

    int take() throws IOException {
        int value = peek();
        if (value < 0) {
            throw new EOFException();
        }
        next++;
        return value;
    }

    /** Up to the next line feed, which is taken too. */
    String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c; (c = take()) != '\n'; ) {
            if (line.length() < LONGEST_WORD) {
                line.append((char) c);
            }
        }
        return line.toString().strip();
    }

    /** Skips white space, and comments from # to the end of a line. */
    void skipSpace() throws IOException {
        boolean comment = false;
        for (int c; (c = peek()) >= 0 && (comment || c == '#' || isSpace(c)); next++) {
            comment = c == '#' || (comment && c != '\n' && c != '\r');
        }
    }

    String word() throws IOException {
        skipSpace();
        StringBuilder word = new StringBuilder().append((char) take());
        while (!atBreak() && word.length() < LONGEST_WORD) {
            word.append((char) take());
        }
        return word.toString();
    }

    int number() throws IOException {
        skipSpace();
        long value = 0;
        do {
            int digit = take() - '0';
            value = 10 * value + digit;
            if (digit < 0 || digit > 9 || value > Integer.MAX_VALUE) {
                throw new FormatException("damaged: byte " + position() + " is not part of a usable whole number");
            }
        } while (!atBreak());
        return (int) value;
    }

    private boolean atBreak() throws IOException {
        int c = peek();
        return c < 0 || c == '#' || isSpace(c);
    }

    private static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
