/** From a file's samples to grey pixels: the rules that are the same for every format. */
@NullMarked
package org.lodestone.io.pixels;

import org.jspecify.annotations.NullMarked;
