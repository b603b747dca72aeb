/** Writing results safely. */
@NullMarked
package org.lodestone.io.output;

import org.jspecify.annotations.NullMarked;
