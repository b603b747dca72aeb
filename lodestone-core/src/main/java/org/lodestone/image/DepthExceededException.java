package org.lodestone.image;

import org.lodestone.LodestoneException;

/** A pixel does not fit the depth of its image. */
public final class DepthExceededException extends LodestoneException {
    private final int value;

    DepthExceededException(int value, int depth) {
        super("the value " + value + " lies outside 0.." + ((1 << depth) - 1) + ", the range of depth " + depth);
        this.value = value;
    }

    public int value() {
        return value;
    }
}
