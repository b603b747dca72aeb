/** Probability flow for hidden units and for spins of more than two values, and the comparison of models. */
@NullMarked
package org.lodestone.generative.flow;

import org.jspecify.annotations.NullMarked;
