package org.lodestone.patches.count;

import java.io.Serializable;
import java.util.OptionalInt;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;

/** How a grey image becomes black and white. */
public sealed interface Binarization extends Serializable {
    /** The grey level that white pixels exceed, if there is one. */
    OptionalInt threshold(Image image);

    default BitPlane apply(Image image) {
        return image.above(threshold(image).orElseThrow());
    }

    /** One level for every image. Stephens takes the one that makes half of the ensemble white. */
    record Level(int level) implements Binarization {
        @Override
        public OptionalInt threshold(Image image) {
            return OptionalInt.of(level);
        }
    }

    /** The level that makes each image most nearly half white, which removes differences of exposure. */
    record EachImage() implements Binarization {
        @Override
        public OptionalInt threshold(Image image) {
            return OptionalInt.of(image.histogram().threshold());
        }
    }

    /** One of Saremi's binary layers. */
    record Layer(int layer) implements Binarization {
        @Override
        public OptionalInt threshold(Image image) {
            return OptionalInt.empty();
        }

        @Override
        public BitPlane apply(Image image) {
            return image.layer(layer);
        }
    }
}
