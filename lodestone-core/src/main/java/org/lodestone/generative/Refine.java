package org.lodestone.generative;

/** When a model is refined by matching moments before it is sampled. */
public enum Refine {
    /** Where its samples do not agree with its data. */
    AUTO,
    ALWAYS,
    NEVER
}
