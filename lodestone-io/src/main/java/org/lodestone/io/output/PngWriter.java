package org.lodestone.io.output;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.lodestone.image.Image;

/** Images as PNG files. */
public final class PngWriter {
    private PngWriter() {}

    /** Grey, with the pixel values unchanged, in 1, 8 or 16 bits: the fewest that hold the image's depth. */
    public static Content of(Image image) {
        int type = image.depth() == 1
                ? BufferedImage.TYPE_BYTE_BINARY
                : image.depth() <= Byte.SIZE ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_USHORT_GRAY;
        return out -> write(image, new BufferedImage(image.width(), image.height(), type), out);
    }

    /** In colour: each pixel picks one of up to 256 colours, given as 0xRRGGBB. */
    public static Content of(Image image, int[] palette) {
        IndexColorModel colours =
                new IndexColorModel(Byte.SIZE, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        return out -> write(
                image, new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_BYTE_INDEXED, colours), out);
    }

    private static void write(Image image, BufferedImage png, OutputStream out) throws IOException {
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
    }
}
