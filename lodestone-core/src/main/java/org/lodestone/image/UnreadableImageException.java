package org.lodestone.image;

import org.lodestone.LodestoneException;

/** One image cannot be read, and the rest of its ensemble may still be. The message is the cause, without the name. */
public final class UnreadableImageException extends LodestoneException {
    public UnreadableImageException(String reason) {
        super(reason);
    }

    public UnreadableImageException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
