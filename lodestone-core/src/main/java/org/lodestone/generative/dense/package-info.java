/** Sampling, refining and normalising fully connected models. */
@NullMarked
package org.lodestone.generative.dense;

import org.jspecify.annotations.NullMarked;
