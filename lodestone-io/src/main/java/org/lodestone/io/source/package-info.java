/** Where bytes come from: files, and the members of archives. */
@NullMarked
package org.lodestone.io.source;

import org.jspecify.annotations.NullMarked;
