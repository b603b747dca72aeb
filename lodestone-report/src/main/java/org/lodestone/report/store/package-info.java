/** The stored form of a report, from which it is redrawn and compared. */
@NullMarked
package org.lodestone.report.store;

import org.jspecify.annotations.NullMarked;
