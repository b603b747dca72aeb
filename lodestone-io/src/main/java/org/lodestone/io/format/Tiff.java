package org.lodestone.io.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageReader;
import org.lodestone.io.pixels.Canvas;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/**
 * TIFF and BigTIFF. Each page is an image, but for thumbnails and masks.
 *
 * @param directory where the page's directory is
 * @param index the directory's place in the file
 * @param shift how far past the directory's own pixels this page's are, in a stack that ImageJ wrote with one directory
 */
record Tiff(Source source, long directory, int index, long shift) implements Page.Decoder {
    private static final int SUBFILE_TYPE = 254;
    private static final int DESCRIPTION = 270;
    private static final int THUMBNAIL_OR_MASK = 5;
    private static final Pattern IMAGEJ_STACK = Pattern.compile("ImageJ=.*\\nimages=(\\d{1,7})\\n");

    static List<Page> pages(Probe file) throws IOException {
        List<Page> pages = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        Ifd first = new Ifd(file.bytes(), 0);
        for (long at = first.position(); at != 0 && pages.size() < file.hints().limit(); ) {
            if (!seen.add(at)) {
                throw new FormatException("damaged: its pages form a loop");
            }
            Ifd ifd = new Ifd(file.bytes(), at);
            if ((ifd.number(SUBFILE_TYPE, 0) & THUMBNAIL_OR_MASK) == 0) {
                pages.add(page(ifd, new Tiff(file.source(), at, seen.size() - 1, 0)));
            }
            at = ifd.next();
        }
        if (pages.isEmpty()) {
            throw new FormatException(
                    "its pages are only previews, as in a camera's raw file. Develop it to a linear TIFF");
        }
        Matcher stack = IMAGEJ_STACK.matcher(ISO_8859_1.decode(first.data(DESCRIPTION)));
        if (first.next() == 0 && stack.lookingAt()) {
            TiffLayout layout = TiffLayout.of(first);
            long length = layout.rowBytes() * (long) layout.height();
            for (int i = 1; i < Math.min(file.hints().limit(), Integer.parseInt(stack.group(1))); i++) {
                if (layout.compression() != TiffLayout.PLAIN
                        || (i + 1) * length > file.bytes().size()) {
                    throw new EOFException();
                }
                pages.add(page(first, new Tiff(file.source(), first.position(), 0, i * length)));
            }
        }
        SampleType type = pages.getFirst().type();
        if (!type.colour() && type.bands() > 2) {
            file.notes()
                    .accept("has " + type.bands()
                            + " bands that are not colours; one is read, the first unless --channel numbers another");
        }
        return pages;
    }

    private static Page page(Ifd ifd, Tiff decoder) throws IOException {
        TiffLayout layout = TiffLayout.of(ifd);
        return Page.of(
                layout.width(),
                layout.height(),
                layout.type(),
                Orientation.ofExif(ifd.number(Ifd.ORIENTATION, 1)),
                decoder);
    }

    @Override
    public void decode(Canvas canvas) throws IOException {
        try (Bytes bytes = source.open()) {
            Ifd ifd = new Ifd(bytes, directory);
            TiffLayout layout = TiffLayout.of(ifd);
            TiffBlocks blocks = new TiffBlocks(bytes, ifd, layout, shift);
            if (layout.needsLibrary()) {
                Library.decode(bytes, index, canvas);
            } else {
                new TiffRows(layout, blocks, canvas).decode();
            }
        }
    }

    /** Fax, old JPEG and subsampled YCbCr. Its own class, so that other files do not load ImageIO. */
    private static final class Library {
        static void decode(Bytes bytes, int index, Canvas canvas) throws IOException {
            ImageReader decoder = new TIFFImageReaderSpi().createReaderInstance();
            Rasters.paint(Rasters.read(decoder, bytes, reader -> reader.read(index)), canvas);
        }
    }
}
