/** What a model's samples must share with its data. */
@NullMarked
package org.lodestone.generative.check;

import org.jspecify.annotations.NullMarked;
