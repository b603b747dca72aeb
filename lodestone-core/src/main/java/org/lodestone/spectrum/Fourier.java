package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COMPLEX;
import static org.lodestone.spectrum.Lanes.COUNT;
import static org.lodestone.spectrum.Lanes.START;

/**
 * The two-dimensional discrete Fourier transform of complex planes of one size, in place and in single precision. Planes
 * are stored row by row, and mode (kx, ky) is at {@code ky * width + kx}. Any size works, and sides of 2^a·3^b are
 * quickest. Many threads may use one instance.
 */
public final class Fourier {
    private final int width;
    private final int height;
    private final AnyLengthFft across;
    private final AnyLengthFft down;

    public Fourier(int width, int height) {
        this.width = width;
        this.height = height;
        across = new AnyLengthFft(width);
        down = new AnyLengthFft(height);
    }

    /** The least quick side that is at least {@code side}: the next even 2^a·3^b. */
    public static int quickSide(int side) {
        return Fft.padded(side);
    }

    /** X(k) = Σ x(r)·exp(−2πi k·r). */
    public void forward(float[] real, float[] imaginary) {
        columns(real, imaginary);
        rows(real, imaginary);
    }

    /** Undoes {@link #forward}. */
    public void inverse(float[] real, float[] imaginary) {
        forward(/* real= */ imaginary, /* imaginary= */ real);
        float scale = 1f / real.length;
        for (int i = 0; i < real.length; i++) {
            real[i] *= scale;
            imaginary[i] *= scale;
        }
    }

    private void columns(float[] real, float[] imaginary) {
        float[] in = down.buffer();
        float[] out = down.buffer();
        for (int x = 0; x < width; x += COUNT) {
            int lanes = Math.min(COUNT, width - x);
            for (int y = 0; y < height; y++) {
                System.arraycopy(real, y * width + x, in, START + y * COMPLEX, lanes);
                System.arraycopy(imaginary, y * width + x, in, START + y * COMPLEX + COUNT, lanes);
            }
            down.transform(in, out);
            for (int y = 0; y < height; y++) {
                System.arraycopy(out, START + y * COMPLEX, real, y * width + x, lanes);
                System.arraycopy(out, START + y * COMPLEX + COUNT, imaginary, y * width + x, lanes);
            }
        }
    }

    private void rows(float[] real, float[] imaginary) {
        float[] in = across.buffer();
        float[] out = across.buffer();
        for (int y = 0; y < height; y += COUNT) {
            int lanes = Math.min(COUNT, height - y);
            for (int lane = 0; lane < lanes; lane++) {
                spread(real, (y + lane) * width, in, START + lane);
                spread(imaginary, (y + lane) * width, in, START + COUNT + lane);
            }
            across.transform(in, out);
            for (int lane = 0; lane < lanes; lane++) {
                collect(out, START + lane, real, (y + lane) * width);
                collect(out, START + COUNT + lane, imaginary, (y + lane) * width);
            }
        }
    }

    private void spread(float[] plane, int row, float[] elements, int lane) {
        for (int x = 0; x < width; x++) {
            elements[lane + x * COMPLEX] = plane[row + x];
        }
    }

    private void collect(float[] elements, int lane, float[] plane, int row) {
        for (int x = 0; x < width; x++) {
            plane[row + x] = elements[lane + x * COMPLEX];
        }
    }
}
