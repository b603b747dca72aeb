/** Reading images and arrays from files. */
@NullMarked
package org.lodestone.io;

import org.jspecify.annotations.NullMarked;
