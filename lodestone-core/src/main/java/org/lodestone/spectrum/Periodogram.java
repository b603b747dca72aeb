package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COMPLEX;
import static org.lodestone.spectrum.Lanes.COUNT;
import static org.lodestone.spectrum.Lanes.START;

import java.util.Arrays;
import org.lodestone.image.Image;

/**
 * One thread's buffers for the power spectra of images and their layers.
 *
 * <p>The image is cut once into strips a vector wide. For each layer, every strip is tapered and transformed down its
 * columns while it is in cache; then every band of rows is transposed, transformed along its length and summed into
 * rings. Only the half-transformed plane, at four bytes a pixel, is ever stored.
 */
final class Periodogram {
    /** How many strips of a band are transposed at a time: 16 KB. */
    private static final int CACHED_STRIPS = Math.max(1, 4096 / (2 * COMPLEX * COUNT));

    private static final int ROWS_AT_ONCE = 16;

    private final Window window;
    private final float[] lanes = new float[COMPLEX];
    private short[] strips = {};
    private float[] column = {};
    private float[] plane = {};
    private float[] folded = {};
    private Taper taper;
    private Image image = Image.of(1, 1, 1, (_, _) -> 0);

    Periodogram(Window window) {
        this.window = window;
        taper = new Taper(window, 1, 1);
    }

    /** Makes this the image that {@link #addPower} looks at. */
    @SuppressWarnings("ReferenceEquality") // comparing the pixels would cost as much as cutting them again
    void load(Image next) {
        if (next == image) {
            return;
        }
        image = next;
        if (!taper.fits(image.width(), image.height())) {
            taper = new Taper(window, image.width(), image.height());
        }
        int size = Math.addExact(2 * START, Math.multiplyExact(taper.across.length, image.height()));
        strips = strips.length >= size ? strips : new short[size];
        for (int top = 0; top < image.height(); top += ROWS_AT_ONCE) {
            cut(top, Math.min(image.height(), top + ROWS_AT_ONCE));
        }
    }

    /** What is left in the last strip past the image's edge has weight 0. */
    private void cut(int top, int bottom) {
        int width = image.width();
        for (int x = 0; x < width; x += COMPLEX) {
            for (int y = top; y < bottom; y++) {
                System.arraycopy(
                        image.pixels(), y * width + x, strips, strip(x) + y * COMPLEX, Math.min(COMPLEX, width - x));
            }
        }
    }

    private int strip(int x) {
        return 2 * START + x * image.height();
    }

    /** Adds the power of {@code pixel & mask} in each ring to {@code sums}. */
    void addPower(int mask, Transform transform, double[] sums) {
        if ((image.varyingBits() & mask) == 0) {
            return;
        }
        int rows = transform.down().length();
        int columns = transform.across().length();
        int stride = Math.max(columns, taper.across.length) * COMPLEX;
        column = Lanes.reserve(column, (long) rows * COMPLEX);
        plane = Lanes.reserve(plane, (long) transform.rings().bands() * stride);
        folded = Lanes.reserve(folded, (columns / 2 + 1L) * COUNT);

        float mean = weightedMean(mask);
        for (int x = 0; x < image.width(); x += COMPLEX) {
            PlaneKernels.taper(strips, strip(x), image.height(), mask, mean, taper.down, taper.across, x, column);
            Arrays.fill(column, START + image.height() * COMPLEX, START + rows * COMPLEX, 0);
            transform.down().transform(column, START);
            PlaneKernels.separate(column, transform.down().offsets(), rows, plane, START + x * COMPLEX, stride);
        }
        for (int band = 0; band < transform.rings().bands(); band++) {
            // The lanes of the last band past ky = n/2 hold leftovers, which are in no ring.
            int from = START + band * stride;
            transpose(from);
            Arrays.fill(plane, from + taper.across.length * COMPLEX, from + stride, 0);
            transform.across().transform(plane, from);
            PlaneKernels.fold(plane, from, transform.across().offsets(), columns, folded);
            transform.rings().add(band, folded, 1 / (4 * taper.energy), lanes, sums);
        }
    }

    private void transpose(int from) {
        int count = taper.across.length / COMPLEX;
        for (int first = 0; first < count; first += CACHED_STRIPS) {
            PlaneKernels.transpose(plane, from + first * COMPLEX * COMPLEX, Math.min(CACHED_STRIPS, count - first));
        }
    }

    /** Summed as differences from one pixel, so that single precision serves a faint image on a bright ground. */
    private float weightedMean(int mask) {
        int pivot = image.get(image.width() / 2, image.height() / 2) & mask;
        double sum = 0;
        for (int x = 0; x < image.width(); x += COMPLEX) {
            PlaneKernels.columnSums(strips, strip(x), image.height(), mask, pivot, taper.down, lanes);
            for (int lane = 0; lane < COMPLEX; lane++) {
                sum += (double) lanes[lane] * taper.across[x + lane];
            }
        }
        return (float) (pivot + sum / taper.sum);
    }
}
