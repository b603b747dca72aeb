/** Images as stacks of intensity layers, and the transition down the stack (Saremi and Sejnowski, 2013). */
@NullMarked
package org.lodestone.layers;

import org.jspecify.annotations.NullMarked;
