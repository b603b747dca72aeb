/** Ising models, and learning them from samples of spins. */
@NullMarked
package org.lodestone.ising;

import org.jspecify.annotations.NullMarked;
