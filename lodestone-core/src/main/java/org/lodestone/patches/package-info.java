/** The thermodynamics of binary image patches (Stephens et al. 2013). */
@NullMarked
package org.lodestone.patches;

import org.jspecify.annotations.NullMarked;
