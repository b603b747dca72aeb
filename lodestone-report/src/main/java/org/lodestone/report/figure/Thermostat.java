package org.lodestone.report.figure;

/**
 * A distribution of patterns that the reader heats and cools: at temperature T, a pattern's probability goes as its
 * count to the power 1/T.
 *
 * @param counts of each pattern of {@code rows} by {@code columns} pixels, by its code
 */
@SuppressWarnings("ArrayRecordComponent") // 65,536 of them, which boxing would make slow
public record Thermostat(Caption caption, int rows, int columns, float[] counts) implements Figure {}
