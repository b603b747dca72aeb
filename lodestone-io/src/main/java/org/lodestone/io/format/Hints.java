package org.lodestone.io.format;

import org.jspecify.annotations.Nullable;

/**
 * What a user says about files that do not describe themselves fully.
 *
 * @param limit no more pages than this are wanted of a file
 * @param variable the array to read, in a file that holds several
 * @param axes what each axis of an array is
 * @param colour whether a channel was asked for, so that an axis of 3 or 4 must be colour
 */
public record Hints(
        int limit,
        @Nullable String variable,
        @Nullable Axes axes,
        @Nullable Raw raw,
        boolean colour) {}
