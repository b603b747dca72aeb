/** Reading anyone's binary data as samples of spins. */
@NullMarked
package org.lodestone.io.spins;

import org.jspecify.annotations.NullMarked;
