package org.lodestone.report;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One sentence of the methods paragraph.
 *
 * @param sentence what was done, in the past tense and with this run's settings
 */
public record Method(String sentence, List<Citation> citations) {
    /** The sentence on intervals, which every analysis of images shares. */
    public static final String INTERVALS = "Intervals (95 %) came from resampling groups of consecutive whole images.";

    /** The sentence, with its citations in brackets before the full stop. */
    public String text() {
        String cited = citations.stream().map(Citation::label).collect(Collectors.joining("; ", " (", ")"));
        return (sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence)
                + (citations.isEmpty() ? "" : cited) + ".";
    }
}
