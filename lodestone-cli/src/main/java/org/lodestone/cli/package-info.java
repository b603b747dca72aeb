/** The command line: options and wiring. */
@NullMarked
package org.lodestone.cli;

import org.jspecify.annotations.NullMarked;
