package org.lodestone.report.figure;

import java.util.List;

/** A small table for reading, such as Saremi's Table 1. */
public record Grid(Caption caption, List<String> header, List<List<String>> rows) implements Figure {}
