/** Fitted Ising models as tables and figures. */
@NullMarked
package org.lodestone.report.section.fit;

import org.jspecify.annotations.NullMarked;
