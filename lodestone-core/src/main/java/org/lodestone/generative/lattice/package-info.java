/** Whole images from models with tied couplings. */
@NullMarked
package org.lodestone.generative.lattice;

import org.jspecify.annotations.NullMarked;
