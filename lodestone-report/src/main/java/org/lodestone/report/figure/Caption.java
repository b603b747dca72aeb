package org.lodestone.report.figure;

/**
 * The words around a figure.
 *
 * @param reading a sentence or two on how to read it
 * @param table the name of the table that holds its data; empty if there is none
 */
public record Caption(String title, String reading, String table) {}
