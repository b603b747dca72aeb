/** What every part of Lodestone shares. */
@NullMarked
package org.lodestone;

import org.jspecify.annotations.NullMarked;
