package org.lodestone.report;

import org.lodestone.stats.Estimate;

/**
 * A number that opens the report, is printed on the terminal and is kept in {@code summary.json}.
 *
 * @param name its key in the summary, such as {@code lambda_c}; unique in a run
 * @param label what a reader calls it
 * @param published the paper's value as printed; empty if there is none
 */
public record Headline(String name, String label, Estimate estimate, String published) {}
