/** The signatures of criticality, measured alike on images, on null ensembles made from them, and image by image. */
@NullMarked
package org.lodestone.controls;

import org.jspecify.annotations.NullMarked;
