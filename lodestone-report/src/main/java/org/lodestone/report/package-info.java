/** Results as tables, headline numbers and sections, and the folder that holds them. */
@NullMarked
package org.lodestone.report;

import org.jspecify.annotations.NullMarked;
