/** The image formats, one class each. A format reads headers into pages, and a page's decoder hands rows to a canvas. */
@NullMarked
package org.lodestone.io.format;

import org.jspecify.annotations.NullMarked;
