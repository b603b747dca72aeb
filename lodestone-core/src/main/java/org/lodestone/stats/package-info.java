/** Estimates with intervals, seeds and small fits. */
@NullMarked
package org.lodestone.stats;

import org.jspecify.annotations.NullMarked;
