package org.lodestone.image;

import java.io.Serializable;

/** An input that could not be read, and why. */
public record Skipped(String name, String reason) implements Serializable {}
