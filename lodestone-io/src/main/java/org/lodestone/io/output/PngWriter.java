package org.lodestone.io.output;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.lodestone.image.Image;

/** Images as grey PNG files. */
public final class PngWriter {
    private PngWriter() {}

    /** The pixel values unchanged, in 1, 8 or 16 bits: the fewest that hold the image's depth. */
    public static Content of(Image image) {
        return out -> {
            int type = image.depth() == 1
                    ? BufferedImage.TYPE_BYTE_BINARY
                    : image.depth() <= 8 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_USHORT_GRAY;
            BufferedImage png = new BufferedImage(image.width(), image.height(), type);
            WritableRaster raster = png.getRaster();
            int[] row = new int[image.width()];
            for (int y = 0; y < image.height(); y++) {
                for (int x = 0; x < row.length; x++) {
                    row[x] = image.get(x, y);
                }
                raster.setPixels(0, y, row.length, 1, row);
            }
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(png, "png", stream);
            }
        };
    }
}
