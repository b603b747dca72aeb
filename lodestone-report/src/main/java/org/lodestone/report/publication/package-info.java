/** Figures as SVG, PDF and PNG files. Only this package needs fonts, and it is loaded only on request. */
@NullMarked
package org.lodestone.report.publication;

import org.jspecify.annotations.NullMarked;
