package org.lodestone.spectrum;

/**
 * What the periodograms of one padded size share, between images and between threads.
 *
 * @param down the FFT along a column
 * @param across the FFT along a row
 */
record Transform(Fft down, Fft across, Rings rings) {
    static Transform of(int rows, int columns) {
        return new Transform(new Fft(rows), new Fft(columns), new Rings(rows, columns));
    }
}
