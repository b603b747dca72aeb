package org.lodestone.image;

/** An input that could not be read, and why. */
public record Skipped(String name, String reason) {}
