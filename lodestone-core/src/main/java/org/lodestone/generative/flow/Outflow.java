package org.lodestone.generative.flow;

import java.util.Arrays;
import org.lodestone.generative.Alphabet;

/**
 * The probability that flows out of samples in one model. It is given the local field of every target and hidden unit,
 * and replaces each by the derivative of the flow with respect to it.
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
sealed interface Outflow {
    /**
     * Returns the flow, summed over a tile.
     *
     * @param direct gains the derivatives that do not pass through the fields, laid out as the weights are
     */
    double apply(float[][] spins, float[][] fields, float[] counts, double[][] direct);

    /**
     * To each other value v of a spin, exp(½ (v − σ)(f + ½ J_ii (v + σ))). In base 2 that is the usual exp(−σ f).
     *
     * @param weights of each target; the diagonal is J_ii, which the fields leave out
     */
    record ToOtherValues(Alphabet alphabet, double[][] weights) implements Outflow {
        @Override
        public double apply(float[][] spins, float[][] fields, float[] counts, double[][] direct) {
            float[] field = new float[Tile.SIZE];
            float[] flow = new float[Tile.SIZE];
            float[] halfStep = new float[Tile.SIZE];
            double sum = 0;
            for (int i = 0; i < fields.length; i++) {
                System.arraycopy(fields[i], 0, field, 0, Tile.SIZE);
                Arrays.fill(fields[i], 0);
                float self = (float) weights[i][i] / 2;
                for (int shift = 1; shift < alphabet.base(); shift++) {
                    step(halfStep, spins[i], shift);
                    exponent(flow, halfStep, field, spins[i], 2 * self);
                    Rows.exp(flow);
                    sum += Rows.dot(flow, counts);
                    Rows.multiply(flow, counts);
                    Rows.multiply(flow, halfStep);
                    Rows.add(fields[i], 1, flow);
                    direct[i][i] += Rows.dot(flow, halfStep);
                }
                direct[i][i] += Rows.dot(fields[i], spins[i]);
            }
            return sum;
        }

        /** Half the way from each spin to the value so many digits above it, counting round. */
        private void step(float[] into, float[] spins, int shift) {
            float unit = 1f / (alphabet.base() - 1);
            float up = shift * unit;
            float round = alphabet.base() * unit;
            float last = 1 - 2 * up;
            float steep = 1 / unit;
            for (int t = 0; t < into.length; t++) {
                // The clamp is 1 where the digit passes the top, and 0 elsewhere, without a branch.
                into[t] = up - round * Math.max(0, Math.min(1, (spins[t] - last) * steep - 0.5f));
            }
        }

        private static void exponent(float[] into, float[] halfStep, float[] field, float[] spins, float self) {
            for (int t = 0; t < into.length; t++) {
                into[t] = halfStep[t] * (field[t] + self * (spins[t] + halfStep[t]));
            }
        }
    }

    /**
     * For binary spins with the hidden units summed out, exp(−σ_i f_i) Π_a √(cosh 2W_ai (1 − σ_i tanh θ_a tanh 2W_ai)),
     * which has no transcendental function of both a unit and a spin.
     *
     * @param tanhs tanh 2W, by spin and then by unit
     * @param logs for each spin, ½ Σ_a ln cosh 2W_ai
     */
    record ThroughHidden(float[][] tanhs, float[] logs) implements Outflow {
        /** The units' rows follow those of the spins. */
        static ThroughHidden of(double[][] weights, int spins) {
            float[][] tanhs = new float[spins][weights.length - spins];
            float[] logs = new float[spins];
            for (int i = 0; i < spins; i++) {
                for (int a = 0; a < tanhs[i].length; a++) {
                    tanhs[i][a] = (float) Math.tanh(2 * weights[spins + a][i]);
                    logs[i] += (float) (StrictMath.log(Math.cosh(2 * weights[spins + a][i])) / 2);
                }
            }
            return new ThroughHidden(tanhs, logs);
        }

        @Override
        public double apply(float[][] spins, float[][] fields, float[] counts, double[][] direct) {
            int visible = logs.length;
            int units = fields.length - visible;
            float[][] pulls = new float[units][Tile.SIZE];
            float[] scratch = new float[Tile.SIZE];
            for (int a = 0; a < units; a++) {
                Rows.tanh(fields[visible + a]);
            }
            double sum = 0;
            for (int i = 0; i < visible; i++) {
                float[] flow = fields[i];
                Rows.multiply(flow, spins[i]);
                Rows.affine(flow, -1, flow, logs[i]);
                Rows.exp(flow);
                Arrays.fill(scratch, 1);
                for (int a = 0; a < units; a++) {
                    multiplyFactor(scratch, spins[i], fields[visible + a], tanhs[i][a]);
                }
                finish(flow, scratch, spins[i], counts);
                float total = -Rows.dot(flow, spins[i]);
                sum += total;
                for (int a = 0; a < units; a++) {
                    float tanh = tanhs[i][a];
                    divideFactor(scratch, pulls[a], flow, spins[i], fields[visible + a], tanh);
                    direct[visible + a][i] += total * tanh + (1 - tanh * tanh) * Rows.dot(scratch, fields[visible + a]);
                }
            }
            for (int a = 0; a < units; a++) {
                throughTanh(fields[visible + a], pulls[a]);
            }
            return sum;
        }

        private static void multiplyFactor(float[] product, float[] spins, float[] unit, float tanh) {
            for (int t = 0; t < product.length; t++) {
                product[t] *= 1 - spins[t] * unit[t] * tanh;
            }
        }

        /** Leaves −σ times the flow, which is its derivative with respect to the field. */
        private static void finish(float[] flow, float[] product, float[] spins, float[] counts) {
            for (int t = 0; t < flow.length; t++) {
                flow[t] *= -spins[t] * counts[t] * (float) Math.sqrt(product[t]);
            }
        }

        private static void divideFactor(
                float[] into, float[] pull, float[] slope, float[] spins, float[] unit, float tanh) {
            for (int t = 0; t < into.length; t++) {
                float share = slope[t] / (1 - spins[t] * unit[t] * tanh);
                into[t] = share;
                pull[t] += share * tanh;
            }
        }

        private static void throughTanh(float[] unit, float[] pull) {
            for (int t = 0; t < unit.length; t++) {
                unit[t] = (1 - unit[t] * unit[t]) * pull[t] / 2;
            }
        }
    }
}
