/** Differences between two ensembles, judged against the variation between their own images. */
@NullMarked
package org.lodestone.compare;

import org.jspecify.annotations.NullMarked;
