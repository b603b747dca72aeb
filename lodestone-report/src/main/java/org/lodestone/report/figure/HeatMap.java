package org.lodestone.report.figure;

import java.util.List;

/**
 * A matrix as colours, white at 0. A small one shows its numbers too. NaN cells are blank.
 *
 * @param values a list for each row
 */
public record HeatMap(Caption caption, List<String> rows, List<String> columns, List<List<Double>> values)
        implements Figure {}
