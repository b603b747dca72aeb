package org.lodestone.image;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A grey image of unsigned pixels, {@code depth} bits each, stored row by row from the top.
 *
 * <pre>{@code
 * Image ramp = Image.of(256, 4, 8, (x, y) -> x);
 * BitPlane rightHalf = ramp.layer(1);
 * }</pre>
 */
public final class Image {
    public static final int MAX_DEPTH = 16;

    private final int width;
    private final int height;
    private final int depth;
    private final short[] pixels;
    private final int varyingBits;
    private volatile @Nullable Histogram histogram;

    private Image(int width, int height, int depth, short[] pixels) {
        if (width < 1 || height < 1 || (long) width * height != pixels.length) {
            throw new IllegalArgumentException(pixels.length + " pixels do not fill " + width + " x " + height);
        }
        if (depth < 1 || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("depth is " + depth + ", but must be from 1 to " + MAX_DEPTH);
        }
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.pixels = pixels;
        this.varyingBits = PixelKernels.varyingBits(pixels);
        if ((varyingBits | get(0, 0)) >> depth != 0) {
            throw new DepthExceededException(Histogram.of(pixels, MAX_DEPTH).max(), depth);
        }
    }

    /**
     * Takes over an array of unsigned pixels, without copying it.
     *
     * @throws DepthExceededException if a pixel needs more than {@code depth} bits
     */
    public static Image wrap(int width, int height, int depth, short[] pixels) {
        return new Image(width, height, depth, pixels);
    }

    /** The image whose pixel at column x and row y is {@code pixel(x, y)}, asked for row by row. */
    public static Image of(int width, int height, int depth, IntBinaryOperator pixel) {
        short[] pixels = new short[Math.multiplyExact(width, height)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int value = pixel.applyAsInt(x, y);
                if (value >>> MAX_DEPTH != 0) {
                    throw new DepthExceededException(value, depth);
                }
                pixels[y * width + x] = (short) value;
            }
        }
        return wrap(width, height, depth, pixels);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int depth() {
        return depth;
    }

    public int get(int x, int y) {
        return Short.toUnsignedInt(pixels[y * width + x]);
    }

    /** The pixels themselves, for kernels. Read them as unsigned, and do not change them. */
    public short[] pixels() {
        return pixels;
    }

    /** A mask of the bits that are not the same in every pixel. */
    public int varyingBits() {
        return varyingBits;
    }

    /** Counted once, however many statistics ask. */
    public Histogram histogram() {
        Histogram known = histogram;
        if (known == null) {
            known = Histogram.of(pixels, depth);
            histogram = known;
        }
        return known;
    }

    /** The mean of the top left {@code columns} by {@code rows} pixels. */
    public double cornerMean(int columns, int rows) {
        long sum = 0;
        for (int y = 0; y < rows; y++) {
            sum += PixelKernels.sum(pixels, y * width, columns);
        }
        return sum / ((double) columns * rows);
    }

    /** Binary layer λ, where layer 1 is the top bit. */
    public BitPlane layer(int layer) {
        if (layer < 1 || layer > depth) {
            throw new IllegalArgumentException("layer is " + layer + ", but must be from 1 to " + depth);
        }
        return BitPlane.exceeding(this, 1 << (depth - layer), 0);
    }

    /** One where a pixel exceeds the threshold. */
    public BitPlane above(int threshold) {
        return BitPlane.exceeding(this, 0xFFFF, threshold);
    }

    /** The image with every bit flipped (Saremi, Fig. 1D). */
    public Image negative() {
        int white = (1 << depth) - 1;
        return of(width, height, depth, (x, y) -> white - get(x, y));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Image that
                && width == that.width
                && depth == that.depth
                && Arrays.equals(pixels, that.pixels);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * width + depth) + Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return width + " x " + height + " image of depth " + depth;
    }
}
