package org.lodestone.io.array;

import org.lodestone.io.source.FormatException;

/** An array is sound, but holds something other than real numbers. */
final class NotNumbersException extends FormatException {
    NotNumbersException(String reason) {
        super(reason);
    }
}
