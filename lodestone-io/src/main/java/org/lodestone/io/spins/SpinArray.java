package org.lodestone.io.spins;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.io.array.Element;
import org.lodestone.io.array.StoredArray;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.ising.Spins;

/** Packs a stored array into spins, a block at a time and in the order in which it is stored. */
final class SpinArray {
    private static final int BLOCK_BYTES = 1 << 18;
    private static final long LOW_BITS = 0x0101010101010101L;

    /** Multiplying by this gathers the low bits of eight bytes in the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    private final StoredArray array;
    private final Coding coding = new Coding();
    private final Spins.Builder spins;
    private final int samples;

    // For each axis, fastest first: its length, our place along it, and what a step adds to the sample and the spin.
    private final int[] lengths;
    private final int[] place;
    private final int[] sampleSteps;
    private final int[] spinSteps;
    private int sample;
    private int spin;

    private SpinArray(StoredArray array, int spinAxis) throws FormatException {
        this.array = array;
        List<Integer> shape = array.shape();
        int count = spinAxis < shape.size() ? shape.get(spinAxis) : 1;
        if (shape.isEmpty() || array.count() == 0 || array.count() / count > Integer.MAX_VALUE) {
            throw new FormatException(
                    "its array is " + array.description() + ", but needs from 1 to 2^31 samples of some spins");
        }
        lengths = new int[shape.size()];
        place = new int[shape.size()];
        sampleSteps = new int[shape.size()];
        spinSteps = new int[shape.size()];
        int step = 1;
        for (int axis = shape.size() - 1; axis >= 0; axis--) {
            int rank = array.columnMajor() ? axis : shape.size() - 1 - axis;
            lengths[rank] = shape.get(axis);
            if (axis == spinAxis) {
                spinSteps[rank] = 1;
            } else {
                sampleSteps[rank] = step;
                step *= shape.get(axis);
            }
        }
        samples = step;
        spins = Spins.builder(count, samples);
    }

    /** An array of one axis is the samples of a single spin; its {@code spinAxis} is 1. */
    static Spins read(StoredArray array, int spinAxis) throws IOException {
        array.checkLength();
        return new SpinArray(array, spinAxis).read();
    }

    private Spins read() throws IOException {
        int size = array.element().bytes();
        ByteBuffer block = ByteBuffer.allocateDirect(BLOCK_BYTES).order(size == 1 ? LITTLE_ENDIAN : array.order());
        long[] bits = new long[BLOCK_BYTES / Long.SIZE + 1];
        long total = (long) array.count();
        try (Bytes bytes = array.data().open()) {
            for (long first = 0; first < total; first += BLOCK_BYTES / size) {
                int count = (int) Math.min(BLOCK_BYTES / size, total - first);
                bytes.fill(block.clear().limit(count * size), array.offset() + first * size);
                for (int at = 0; at < count; at += Long.SIZE) {
                    bits[at / Long.SIZE] = size == 1 && at + Long.SIZE <= count
                            ? packBytes(block, at, first)
                            : pack(block, at, Math.min(Long.SIZE, count - at), first);
                }
                for (int at = 0; at < count; ) {
                    at += scatter(bits, at, count);
                }
            }
        }
        return spins.build(samples);
    }

    /** Packs 64 one-byte values, eight at a time. Anything unexpected goes the slow way, which explains it. */
    private long packBytes(ByteBuffer block, int at, long first) throws FormatException {
        boolean signed = coding.down() == -1;
        long bits = 0;
        long wrong = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            long eight = block.getLong(at + i);
            long up = (signed ? ~eight >>> 7 : eight) & LOW_BITS;
            wrong |= eight ^ (signed ? ~(up * 0xFE) : up);
            bits |= (up * GATHER) >>> 56 << i;
        }
        return wrong == 0 && !Double.isNaN(coding.down()) ? bits : pack(block, at, Long.SIZE, first);
    }

    private long pack(ByteBuffer block, int at, int count, long first) throws FormatException {
        Element element = array.element();
        double down = coding.down();
        long bits = 0;
        for (int i = 0; i < count; i++) {
            double value = element.get(block, at + i);
            // One test that is never true of spins, since a test for each value would be mispredicted.
            if ((value - 1) * (value - down) != 0) {
                if (!coding.accepts(value)) {
                    throw Coding.refusal(
                            where(first + at + i), Double.toString(value).replaceFirst("\\.0$", ""), value);
                }
                down = coding.down();
            }
            bits |= (long) (((int) value + 1) >> 1) << i;
        }
        return bits;
    }

    /** Places up to 64 bits that lie along the fastest axis, and returns how many. */
    private int scatter(long[] bits, int at, int end) {
        int count = Math.min(Long.SIZE, Math.min(end - at, lengths[0] - place[0]));
        long run = (bits[at >> 6] >>> at | bits[(at >> 6) + 1] << 1 << ~at) & -1L >>> -count;
        if (spinSteps[0] == 1) {
            spins.bits(sample, spin, run, count);
        } else {
            for (; run != 0; run &= run - 1) {
                spins.up(sample + Long.numberOfTrailingZeros(run) * sampleSteps[0], spin);
            }
        }
        move(0, count);
        for (int rank = 0; rank + 1 < lengths.length && place[rank] == lengths[rank]; rank++) {
            move(rank, -lengths[rank]);
            move(rank + 1, 1);
        }
        return count;
    }

    private void move(int rank, int steps) {
        place[rank] += steps;
        sample += steps * sampleSteps[rank];
        spin += steps * spinSteps[rank];
    }

    private String where(long element) {
        List<Long> index = IntStream.range(0, lengths.length)
                .mapToObj(axis -> element / array.stride(axis) % array.shape().get(axis) + 1)
                .toList();
        return (index.size() > 2
                        ? "element " + index
                        : "row " + index.getFirst() + ", column " + (index.size() == 1 ? 1 : index.getLast()))
                + " (counting from 1)";
    }
}
