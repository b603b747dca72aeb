package org.lodestone.clusters;

import java.io.Serializable;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;

/** A way to take a binary image from a grey one. */
public sealed interface Cut extends Serializable {
    BitPlane apply(Image image);

    /** One of Saremi's binary layers. */
    record Layer(int layer) implements Cut {
        @Override
        public BitPlane apply(Image image) {
            return image.layer(layer);
        }
    }

    /** The brightest pixels of each image: as many whole grey levels as make up no more than a percentage of it. */
    record Brightest(int percent) implements Cut {
        @Override
        public BitPlane apply(Image image) {
            return image.above(image.histogram().quantile(1 - percent / 100.0));
        }
    }
}
