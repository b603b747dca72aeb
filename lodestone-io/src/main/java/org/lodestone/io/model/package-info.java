/** Fitted models as NumPy archives. */
@NullMarked
package org.lodestone.io.model;

import org.jspecify.annotations.NullMarked;
