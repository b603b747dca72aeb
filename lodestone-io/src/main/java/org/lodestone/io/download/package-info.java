/** Fetching the van Hateren database. */
@NullMarked
package org.lodestone.io.download;

import org.jspecify.annotations.NullMarked;
