/** Grey images, their bit planes and histograms, and ensembles of them. */
@NullMarked
package org.lodestone.image;

import org.jspecify.annotations.NullMarked;
