/** What each analysis says: its headlines, figures and tables. */
@NullMarked
package org.lodestone.report.section;

import org.jspecify.annotations.NullMarked;
