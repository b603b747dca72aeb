/** Model ensembles, and surrogates made from other ensembles. */
@NullMarked
package org.lodestone.synth;

import org.jspecify.annotations.NullMarked;
