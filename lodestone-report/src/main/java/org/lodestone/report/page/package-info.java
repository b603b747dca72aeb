/** The report as one offline web page. */
@NullMarked
package org.lodestone.report.page;

import org.jspecify.annotations.NullMarked;
