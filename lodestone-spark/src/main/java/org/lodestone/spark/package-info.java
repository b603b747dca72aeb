/** Lodestone's commands, with their passes over the images run on Spark. */
@NullMarked
package org.lodestone.spark;

import org.jspecify.annotations.NullMarked;
