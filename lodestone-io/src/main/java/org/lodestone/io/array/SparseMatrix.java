package org.lodestone.io.array;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/** A sparse MATLAB matrix, as spike trains often are, seen as the little-endian doubles of the full one. */
final class SparseMatrix implements Source {
    private final long count;
    private final long[] places;
    private final double[] values;

    private SparseMatrix(long count, long[] places, double[] values) {
        this.count = count;
        this.places = places;
        this.values = values;
    }

    /** From the values that are not zero, and their rising places in column-major order. */
    static StoredArray of(String name, int rows, int columns, long[] places, double[] values) throws FormatException {
        long count = (long) rows * columns;
        for (int i = 0; i < places.length; i++) {
            if (places[i] <= (i == 0 ? -1 : places[i - 1]) || places[i] >= count || i >= values.length) {
                throw new FormatException("damaged: the indices of the sparse matrix " + name + " are out of order");
            }
        }
        return new StoredArray(
                name, Element.FLOAT64, false, List.of(rows, columns), true, new SparseMatrix(count, places, values), 0);
    }

    @Override
    public Bytes open() {
        return new Bytes() {
            @Override
            public long size() {
                return count * Double.BYTES;
            }

            @Override
            protected int fetch(ByteBuffer into, long position) {
                long first = position / Double.BYTES;
                int some = Math.clamp(count - first, 0, into.remaining() / Double.BYTES);
                double[] full = new double[some];
                int found = Arrays.binarySearch(places, first);
                for (int i = found < 0 ? ~found : found; i < places.length && places[i] < first + some; i++) {
                    full[(int) (places[i] - first)] = values[i];
                }
                into.slice().order(LITTLE_ENDIAN).asDoubleBuffer().put(full);
                into.position(into.position() + some * Double.BYTES);
                return some > 0 ? some * Double.BYTES : -1;
            }
        };
    }
}
