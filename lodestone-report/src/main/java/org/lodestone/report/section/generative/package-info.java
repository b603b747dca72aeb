/** Sections on sampling from models, and on checking and comparing them. */
@NullMarked
package org.lodestone.report.section.generative;

import org.jspecify.annotations.NullMarked;
