/** What the patch analysis says. */
@NullMarked
package org.lodestone.report.section.patches;

import org.jspecify.annotations.NullMarked;
