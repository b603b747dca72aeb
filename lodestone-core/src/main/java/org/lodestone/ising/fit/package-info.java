/** Learning an Ising model: the losses, their curvature, and the descent to the optimum. */
@NullMarked
package org.lodestone.ising.fit;

import org.jspecify.annotations.NullMarked;
