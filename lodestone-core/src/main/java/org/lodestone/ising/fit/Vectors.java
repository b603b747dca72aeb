package org.lodestone.ising.fit;

/** Arithmetic on arrays of parameters. */
final class Vectors {
    private Vectors() {}

    /** Four running sums, because the JIT may not reorder one. */
    static double dot(double[] a, double[] b) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = 0;
        for (; i + 3 < a.length; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return s0 + s1 + s2 + s3;
    }

    /** Adds a multiple of {@code other} to {@code sum}. */
    static void add(double[] sum, double factor, double[] other) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * other[i];
        }
    }

    /** A new array: {@code first} plus a multiple of {@code second}. */
    static double[] plus(double[] first, double factor, double[] second) {
        double[] sum = first.clone();
        add(sum, factor, second);
        return sum;
    }

    static double[] times(double factor, double[] values) {
        return plus(new double[values.length], factor, values);
    }

    /** The largest magnitude among the first so many values. */
    static double largest(double[] values, int count) {
        double largest = 0;
        for (int i = 0; i < count; i++) {
            largest = Math.max(largest, Math.abs(values[i]));
        }
        return largest;
    }
}
