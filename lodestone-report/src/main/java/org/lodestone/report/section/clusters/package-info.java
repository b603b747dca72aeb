/** The section on percolation. */
@NullMarked
package org.lodestone.report.section.clusters;

import org.jspecify.annotations.NullMarked;
