/** Markov chains that keep every local field up to date, so that only a flip costs anything. */
@NullMarked
package org.lodestone.generative.chain;

import org.jspecify.annotations.NullMarked;
