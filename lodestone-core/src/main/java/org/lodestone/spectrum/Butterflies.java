package org.lodestone.spectrum;

import static org.lodestone.spectrum.Lanes.COMPLEX;
import static org.lodestone.spectrum.Lanes.COUNT;
import static org.lodestone.spectrum.Lanes.FLOATS;

import jdk.incubator.vector.FloatVector;

/**
 * The stages of the {@link Fft}. Each splits {@code blocks} consecutive blocks, from {@code from}, into parts of
 * {@code span} elements. A block has one twiddle w, whose powers are read from {@code twiddles} at {@code t}.
 */
final class Butterflies {
    private static final float SIN_60 = (float) (Math.sqrt(3) / 2);

    private Butterflies() {}

    static void radix2(float[] data, int from, int blocks, int span, float[] twiddles, int t) {
        int part = span * COMPLEX;
        for (int block = 0; block < blocks; block++, from += 2 * part, t += 2) {
            FloatVector wr = FloatVector.broadcast(FLOATS, twiddles[t]);
            FloatVector wi = FloatVector.broadcast(FLOATS, twiddles[t + 1]);
            for (int i = from; i < from + part; i += COMPLEX) {
                FloatVector xr = FloatVector.fromArray(FLOATS, data, i + part);
                FloatVector xi = FloatVector.fromArray(FLOATS, data, i + part + COUNT);
                FloatVector br = xr.mul(wr).sub(xi.mul(wi));
                FloatVector bi = xr.fma(wi, xi.mul(wr));
                xr = FloatVector.fromArray(FLOATS, data, i);
                xi = FloatVector.fromArray(FLOATS, data, i + COUNT);
                xr.add(br).intoArray(data, i);
                xi.add(bi).intoArray(data, i + COUNT);
                xr.sub(br).intoArray(data, i + part);
                xi.sub(bi).intoArray(data, i + part + COUNT);
            }
        }
    }

    static void radix3(float[] data, int from, int blocks, int span, float[] twiddles, int t) {
        int part = span * COMPLEX;
        FloatVector cosine = FloatVector.broadcast(FLOATS, -0.5f);
        FloatVector sine = FloatVector.broadcast(FLOATS, SIN_60);
        for (int block = 0; block < blocks; block++, from += 3 * part, t += 4) {
            FloatVector w1r = FloatVector.broadcast(FLOATS, twiddles[t]);
            FloatVector w1i = FloatVector.broadcast(FLOATS, twiddles[t + 1]);
            FloatVector w2r = FloatVector.broadcast(FLOATS, twiddles[t + 2]);
            FloatVector w2i = FloatVector.broadcast(FLOATS, twiddles[t + 3]);
            for (int i = from; i < from + part; i += COMPLEX) {
                FloatVector xr = FloatVector.fromArray(FLOATS, data, i + part);
                FloatVector xi = FloatVector.fromArray(FLOATS, data, i + part + COUNT);
                FloatVector br = xr.mul(w1r).sub(xi.mul(w1i));
                FloatVector bi = xr.fma(w1i, xi.mul(w1r));
                xr = FloatVector.fromArray(FLOATS, data, i + 2 * part);
                xi = FloatVector.fromArray(FLOATS, data, i + 2 * part + COUNT);
                FloatVector cr = xr.mul(w2r).sub(xi.mul(w2i));
                FloatVector ci = xr.fma(w2i, xi.mul(w2r));
                FloatVector sumR = br.add(cr);
                FloatVector sumI = bi.add(ci);
                FloatVector turnR = bi.sub(ci).mul(sine);
                FloatVector turnI = cr.sub(br).mul(sine);
                xr = FloatVector.fromArray(FLOATS, data, i);
                xi = FloatVector.fromArray(FLOATS, data, i + COUNT);
                xr.add(sumR).intoArray(data, i);
                xi.add(sumI).intoArray(data, i + COUNT);
                xr = sumR.fma(cosine, xr);
                xi = sumI.fma(cosine, xi);
                xr.add(turnR).intoArray(data, i + part);
                xi.add(turnI).intoArray(data, i + part + COUNT);
                xr.sub(turnR).intoArray(data, i + 2 * part);
                xi.sub(turnI).intoArray(data, i + 2 * part + COUNT);
            }
        }
    }

    static void radix4(float[] data, int from, int blocks, int span, float[] twiddles, int t) {
        int part = span * COMPLEX;
        for (int block = 0; block < blocks; block++, from += 4 * part, t += 6) {
            FloatVector w1r = FloatVector.broadcast(FLOATS, twiddles[t]);
            FloatVector w1i = FloatVector.broadcast(FLOATS, twiddles[t + 1]);
            FloatVector w2r = FloatVector.broadcast(FLOATS, twiddles[t + 2]);
            FloatVector w2i = FloatVector.broadcast(FLOATS, twiddles[t + 3]);
            FloatVector w3r = FloatVector.broadcast(FLOATS, twiddles[t + 4]);
            FloatVector w3i = FloatVector.broadcast(FLOATS, twiddles[t + 5]);
            for (int i = from; i < from + part; i += COMPLEX) {
                FloatVector xr = FloatVector.fromArray(FLOATS, data, i + 2 * part);
                FloatVector xi = FloatVector.fromArray(FLOATS, data, i + 2 * part + COUNT);
                FloatVector cr = xr.mul(w2r).sub(xi.mul(w2i));
                FloatVector ci = xr.fma(w2i, xi.mul(w2r));
                xr = FloatVector.fromArray(FLOATS, data, i);
                xi = FloatVector.fromArray(FLOATS, data, i + COUNT);
                FloatVector evenSumR = xr.add(cr);
                FloatVector evenSumI = xi.add(ci);
                FloatVector evenGapR = xr.sub(cr);
                FloatVector evenGapI = xi.sub(ci);
                xr = FloatVector.fromArray(FLOATS, data, i + part);
                xi = FloatVector.fromArray(FLOATS, data, i + part + COUNT);
                FloatVector br = xr.mul(w1r).sub(xi.mul(w1i));
                FloatVector bi = xr.fma(w1i, xi.mul(w1r));
                xr = FloatVector.fromArray(FLOATS, data, i + 3 * part);
                xi = FloatVector.fromArray(FLOATS, data, i + 3 * part + COUNT);
                FloatVector dr = xr.mul(w3r).sub(xi.mul(w3i));
                FloatVector di = xr.fma(w3i, xi.mul(w3r));
                FloatVector oddSumR = br.add(dr);
                FloatVector oddSumI = bi.add(di);
                FloatVector oddGapR = br.sub(dr);
                FloatVector oddGapI = bi.sub(di);
                evenSumR.add(oddSumR).intoArray(data, i);
                evenSumI.add(oddSumI).intoArray(data, i + COUNT);
                evenGapR.add(oddGapI).intoArray(data, i + part);
                evenGapI.sub(oddGapR).intoArray(data, i + part + COUNT);
                evenSumR.sub(oddSumR).intoArray(data, i + 2 * part);
                evenSumI.sub(oddSumI).intoArray(data, i + 2 * part + COUNT);
                evenGapR.sub(oddGapI).intoArray(data, i + 3 * part);
                evenGapI.add(oddGapR).intoArray(data, i + 3 * part + COUNT);
            }
        }
    }
}
