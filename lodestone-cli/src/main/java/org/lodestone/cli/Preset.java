package org.lodestone.cli;

/** How much {@code analyze} does. Both use every image. */
enum Preset {
    /** Small patches and modest samples. */
    QUICK,
    /** The papers' sizes and shapes. */
    PAPER
}
