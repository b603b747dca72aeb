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
 * whole surrogate. So only the image's periodic component (Moisan), which has no such jump, gets new phases. The smooth
 * rest is kept: the histogram holds its variance, which would otherwise go to fine detail.
 */
final class PhaseRandomizer {
    private final Fourier fourier;
    private final float[] amplitudes;
    private final float[] smoothReal;
    private final float[] smoothImaginary;

    /**
     * The periodic component has the image's Laplacian, taken without wrapping. So its transform is the transform of that
     * Laplacian, divided by the eigenvalues of the periodic one.
     */
    private PhaseRandomizer(float[] values, int width, int height) {
        fourier = new Fourier(width, height);
        amplitudes = laplacian(values, width, height);
        float[] imaginary = new float[values.length];
        fourier.forward(amplitudes, imaginary);
        smoothReal = values.clone();
        smoothImaginary = new float[values.length];
        fourier.forward(smoothReal, smoothImaginary);
        float[] across = eigenvalues(width);
        float[] down = eigenvalues(height);
        for (int k = 1; k < values.length; k++) {
            float eigenvalue = across[k % width] + down[k / width];
            float re = amplitudes[k] / eigenvalue;
            float im = imaginary[k] / eigenvalue;
            smoothReal[k] -= re;
            smoothImaginary[k] -= im;
            amplitudes[k] = (float) Math.sqrt(re * re + im * im);
        }
        amplitudes[0] = 0;
        smoothReal[0] = 0;
    }

    /** {@code tone} gives each grey level the value whose spectrum is kept. It must not fall. */
    static Image of(Image image, float[] tone, int rounds, Seed seed) {
        short[] pixels = image.pixels().clone();
        float[] real = new float[pixels.length];
        float centre = tone[image.histogram().median()];
        toValues(pixels, tone, centre, real);
        PhaseRandomizer target = new PhaseRandomizer(real, image.width(), image.height());
        real = GaussianFields.whiteNoise(pixels.length, seed);
        float[] imaginary = new float[real.length];
        Ranks ranks = new Ranks(real.length);
        for (int round = 0; round < rounds; round++) {
            target.impose(real, imaginary, round == 0 ? 0 : 1);
            ranks.match(real, image.histogram(), pixels);
            toValues(pixels, tone, centre, real);
        }
        return Image.wrap(image.width(), image.height(), image.depth(), pixels);
    }

    private static void toValues(short[] pixels, float[] tone, float centre, float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = tone[Short.toUnsignedInt(pixels[i])] - centre;
        }
    }

    /** Keeps the phases of a field that holds so much of the smooth component: none, if it is still noise. */
    private void impose(float[] real, float[] imaginary, float held) {
        Arrays.fill(imaginary, 0);
        fourier.forward(real, imaginary);
        for (int k = 0; k < real.length; k++) {
            float re = real[k] - held * smoothReal[k];
            float im = imaginary[k] - held * smoothImaginary[k];
            float gain = amplitudes[k] / ((float) Math.sqrt(re * re + im * im) + 1e-15f);
            real[k] = re * gain + smoothReal[k];
            imaginary[k] = im * gain + smoothImaginary[k];
        }
        fourier.inverse(real, imaginary);
    }

    private static float[] laplacian(float[] values, int width, int height) {
        float[] result = new float[values.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0, k = y * width; x < width; x++, k++) {
                result[k] = 4 * values[k]
                        - values[x > 0 ? k - 1 : k]
                        - values[x < width - 1 ? k + 1 : k]
                        - values[y > 0 ? k - width : k]
                        - values[y < height - 1 ? k + width : k];
            }
        }
        return result;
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
