package org.lodestone.clusters;

import java.util.Arrays;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Image;

/** A picture of a binary image's clusters: the largest white, the next few grey, the rest dark, and the zeros black. */
public final class ClusterPicture {
    private static final int[] GREYS = {255, 190, 160, 130, 105};
    private static final int REST = 50;

    private ClusterPicture() {}

    /** Labelled at full size, and then thinned to at most {@code side} pixels each way. */
    public static Image of(BitPlane plane, int side) {
        Labeller labeller = new Labeller();
        int[] greys = new int[labeller.label(plane)];
        int[] sizes = labeller.sizes();
        Arrays.fill(greys, REST);
        for (int rank = 0; rank < Math.min(GREYS.length, sizes.length); rank++) {
            int largest = 0;
            for (int cluster = 1; cluster < sizes.length; cluster++) {
                largest = sizes[cluster] > sizes[largest] ? cluster : largest;
            }
            greys[largest] = GREYS[rank];
            sizes[largest] = 0;
        }
        int step = Math.ceilDiv(Math.max(plane.width(), plane.height()), side);
        return Image.of(
                Math.ceilDiv(plane.width(), step),
                Math.ceilDiv(plane.height(), step),
                Byte.SIZE,
                (x, y) -> plane.get(x * step, y * step) == 0 ? 0 : greys[labeller.clusterAt(x * step, y * step)]);
    }
}
