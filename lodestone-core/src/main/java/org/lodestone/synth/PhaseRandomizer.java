package org.lodestone.synth;

import java.util.Arrays;
import org.lodestone.image.Image;
import org.lodestone.spectrum.Fourier;
import org.lodestone.stats.Seed;

/**
 * The iterated amplitude-adjusted Fourier surrogate (Schreiber and Schmitz). Starting from noise, it imposes the image's
 * Fourier amplitudes, then its histogram by rank, and repeats.
 *
 * <p>The transform sees a jump where opposite edges meet, and random phases would spread that into streaks across the
 * whole surrogate. So the amplitudes are those of the image's periodic component (Moisan), which has no such jump.
 */
final class PhaseRandomizer {
    private PhaseRandomizer() {}

    static Image of(Image image, int rounds, Seed seed) {
        Fourier fourier = new Fourier(image.width(), image.height());
        float[] amplitudes = amplitudes(image, fourier);
        float[] real = GaussianFields.whiteNoise(amplitudes.length, seed);
        float[] imaginary = new float[real.length];
        Ranks ranks = new Ranks(real.length);
        short[] pixels = new short[real.length];
        for (int round = 0; round < rounds; round++) {
            fourier.forward(real, imaginary);
            impose(amplitudes, real, imaginary);
            fourier.inverse(real, imaginary);
            ranks.match(real, image.histogram(), pixels);
            centre(pixels, image.histogram().mean(), real);
            Arrays.fill(imaginary, 0);
        }
        return Image.wrap(image.width(), image.height(), image.depth(), pixels);
    }

    private static void centre(short[] pixels, double mean, float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Short.toUnsignedInt(pixels[i]) - (float) mean;
        }
    }

    private static void impose(float[] amplitudes, float[] real, float[] imaginary) {
        for (int k = 0; k < real.length; k++) {
            float gain = amplitudes[k] / ((float) Math.sqrt(real[k] * real[k] + imaginary[k] * imaginary[k]) + 1e-15f);
            real[k] *= gain;
            imaginary[k] *= gain;
        }
    }

    /**
     * The periodic component has the image's Laplacian, taken without wrapping. So its transform is the transform of that
     * Laplacian, divided by the eigenvalues of the periodic one.
     */
    private static float[] amplitudes(Image image, Fourier fourier) {
        int width = image.width();
        int height = image.height();
        float[] real = new float[width * height];
        float[] imaginary = new float[real.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                real[y * width + x] = 4 * image.get(x, y)
                        - image.get(Math.max(0, x - 1), y)
                        - image.get(Math.min(width - 1, x + 1), y)
                        - image.get(x, Math.max(0, y - 1))
                        - image.get(x, Math.min(height - 1, y + 1));
            }
        }
        fourier.forward(real, imaginary);
        float[] across = eigenvalues(width);
        float[] down = eigenvalues(height);
        for (int y = 0; y < height; y++) {
            for (int x = 0, k = y * width; x < width; x++, k++) {
                real[k] = (float) Math.sqrt(real[k] * real[k] + imaginary[k] * imaginary[k]) / (across[x] + down[y]);
            }
        }
        real[0] = 0;
        return real;
    }

    private static float[] eigenvalues(int side) {
        float[] values = new float[side];
        for (int k = 0; k < side; k++) {
            double chord = 2 * StrictMath.sin(Math.PI * k / side);
            values[k] = (float) (chord * chord);
        }
        return values;
    }
}
