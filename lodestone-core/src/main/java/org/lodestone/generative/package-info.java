/** Generative models of layers: Boltzmann machines of spins in any base, with or without hidden units. */
@NullMarked
package org.lodestone.generative;

import org.jspecify.annotations.NullMarked;
