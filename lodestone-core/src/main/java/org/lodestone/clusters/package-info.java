/** Connected clusters of binary images. */
@NullMarked
package org.lodestone.clusters;

import org.jspecify.annotations.NullMarked;
