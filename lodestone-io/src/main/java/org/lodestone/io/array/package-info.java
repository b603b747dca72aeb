/** Arrays of any number of axes, and the files that hold them. */
@NullMarked
package org.lodestone.io.array;

import org.jspecify.annotations.NullMarked;
