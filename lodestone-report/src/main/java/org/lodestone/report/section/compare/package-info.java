/** Several ensembles side by side. */
@NullMarked
package org.lodestone.report.section.compare;

import org.jspecify.annotations.NullMarked;
