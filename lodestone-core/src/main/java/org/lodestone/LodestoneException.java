package org.lodestone;

/** A failure that the user can remedy. The message says what went wrong, where, and what to do. */
public class LodestoneException extends RuntimeException {
    public LodestoneException(String message) {
        super(message);
    }

    public LodestoneException(String message, Throwable cause) {
        super(message, cause);
    }
}
