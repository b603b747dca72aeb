/** Figures as data, described once for every renderer. */
@NullMarked
package org.lodestone.report.figure;

import org.jspecify.annotations.NullMarked;
