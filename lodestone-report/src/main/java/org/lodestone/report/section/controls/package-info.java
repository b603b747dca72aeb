/** The sections that say which numbers mean something: the scorecard, sensitivity, and each image's features. */
@NullMarked
package org.lodestone.report.section.controls;

import org.jspecify.annotations.NullMarked;
