/** Mergeable statistics, and the passes that measure them on every core. */
@NullMarked
package org.lodestone.study;

import org.jspecify.annotations.NullMarked;
