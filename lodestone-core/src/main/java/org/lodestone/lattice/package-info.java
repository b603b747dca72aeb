/** Monte Carlo on periodic lattices of spins, and the exact results that check it. */
@NullMarked
package org.lodestone.lattice;

import org.jspecify.annotations.NullMarked;
