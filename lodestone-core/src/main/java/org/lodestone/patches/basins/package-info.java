/** The local minima of the 4 × 4 energy landscape, and the grey images that lead to them. */
@NullMarked
package org.lodestone.patches.basins;

import org.jspecify.annotations.NullMarked;
