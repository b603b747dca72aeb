/** What follows from how often patterns occur: entropy, specific heat, Zipf's law and block scaling. */
@NullMarked
package org.lodestone.patches.thermo;

import org.jspecify.annotations.NullMarked;
