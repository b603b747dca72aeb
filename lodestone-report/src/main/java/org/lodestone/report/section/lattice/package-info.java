/** Sections on Monte Carlo runs and the phase diagram. */
@NullMarked
package org.lodestone.report.section.lattice;

import org.jspecify.annotations.NullMarked;
