/** Exact counts of the patterns in binary images, for shapes of up to 64 pixels. */
@NullMarked
package org.lodestone.patches.count;

import org.jspecify.annotations.NullMarked;
