/** Power spectra and correlation functions of images and their layers (Saremi, Fig. 3). */
@NullMarked
package org.lodestone.spectrum;

import org.jspecify.annotations.NullMarked;
