/** JMH benchmarks of the kernels. */
@NullMarked
package org.lodestone.bench;

import org.jspecify.annotations.NullMarked;
