package org.lodestone.ising.fit;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.lodestone.ising.fit.FieldKernels.COLUMNS;
import static org.lodestone.ising.fit.FieldKernels.LANES;
import static org.lodestone.ising.fit.FieldKernels.ROW;
import static org.lodestone.ising.fit.FieldKernels.VECTOR;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * One thread's workspace for a few targets, which replaces the two matrix products of a pass by table look-ups.
 *
 * <p>A domain wall at spin j flips every spin from j on, and so changes a local field by ±2 Σ_{k ≥ j} J_ik. The table
 * holds that change for every pattern of walls in every stretch of a {@link Block}'s tokens; a sample's fields are the
 * sum of its tokens' rows. Derivatives flow back through a second table of the same shape.
 */
final class FieldTable {
    /** Rows are worked on this many at a time, which stay in the first-level cache. */
    static final int TILE = 64;

    private static final int CACHE_LINE = 64;

    private final int spins;
    private final int width;
    private final boolean logistic;
    private final MemorySegment memory;
    private final long derivatives;
    private final long tile;
    private final float[] floats = new float[COLUMNS];
    private final double[] running = new double[COLUMNS];
    private int firstTarget;
    private int targets;

    FieldTable(int spins, int width, boolean logistic) {
        this.spins = spins;
        this.width = width;
        this.logistic = logistic;
        derivatives = ((long) Math.ceilDiv(spins, width) << width) * ROW;
        tile = 2 * derivatives;
        memory = Arena.ofAuto().allocate(tile + TILE * ROW, CACHE_LINE);
    }

    /** Tabulates the targets from {@code first} on. */
    void load(Parameters parameters, double[] theta, int first) {
        firstTarget = first;
        targets = Math.min(COLUMNS, parameters.targets() - first);
        Arrays.fill(running, 0);
        Arrays.fill(floats, 0);
        for (int spin = spins - 1; spin >= 0; spin--) {
            for (int column = 0; column < targets; column++) {
                running[column] += Parameters.value(theta, parameters.of(first + column)[spin]);
                floats[column] = (float) (2 * running[column]);
            }
            MemorySegment.copy(floats, 0, memory, JAVA_FLOAT, wallAt(spin), COLUMNS);
        }
        for (int column = 0; column < targets; column++) {
            floats[column] = (float) (Parameters.value(theta, parameters.of(first + column)[spins]) - running[column]);
        }
        MemorySegment.copy(floats, 0, memory, JAVA_FLOAT, 0, COLUMNS);
        for (long stretch = 0; stretch < derivatives; stretch += ROW << width) {
            for (int walls = 3; walls < 1 << width; walls++) {
                int later = walls & (walls - 1);
                if (later != 0) { // walls alternate in sign
                    FieldKernels.combine(
                            memory, stretch + walls * ROW, stretch + (walls - later) * ROW, -1, stretch + later * ROW);
                }
            }
        }
    }

    /** Works out the derivatives for at most a tile of rows, and adds each target's loss to {@code losses}. */
    void forward(Block block, int from, int to, double[] losses) {
        FieldKernels.gather(memory, block, from, to, tile);
        for (int vector = 0; vector * LANES < targets; vector++) {
            FieldKernels.loss(
                    memory, tile + vector * VECTOR, logistic, block, from, to, firstTarget + vector * LANES, floats);
        }
        for (int column = 0; column < targets; column++) {
            losses[column] += floats[column];
        }
    }

    /** Copies out the derivatives of the last {@link #forward}, in rows of {@link FieldKernels#COLUMNS}. */
    void readTile(float[] into) {
        MemorySegment.copy(memory, JAVA_FLOAT, tile, into, 0, TILE * COLUMNS);
    }

    /** Collects the derivatives of the last {@link #forward}. */
    void backward(Block block, int from, int to) {
        FieldKernels.scatter(memory, block, from, to, tile, derivatives);
    }

    /** Undoes {@link #load} on what has been collected, adds it to each input's row of a gradient, and forgets it. */
    void drain(double[] gradient) {
        for (long stretch = derivatives; stretch < tile; stretch += ROW << width) {
            for (int walls = (1 << width) - 1; walls >= 3; walls--) {
                int later = walls & (walls - 1);
                if (later != 0) {
                    long first = stretch + (walls - later) * ROW;
                    FieldKernels.combine(memory, first, first, 1, stretch + walls * ROW);
                    FieldKernels.combine(
                            memory, stretch + later * ROW, stretch + later * ROW, -1, stretch + walls * ROW);
                }
            }
        }
        MemorySegment.copy(memory, JAVA_FLOAT, derivatives, floats, 0, COLUMNS);
        for (int column = 0; column < COLUMNS; column++) {
            gradient[spins * COLUMNS + column] += floats[column];
            running[column] = -floats[column];
        }
        for (int spin = 0; spin < spins; spin++) {
            MemorySegment.copy(memory, JAVA_FLOAT, derivatives + wallAt(spin), floats, 0, COLUMNS);
            for (int column = 0; column < COLUMNS; column++) {
                running[column] += 2.0 * floats[column];
                gradient[spin * COLUMNS + column] += running[column];
            }
        }
        memory.asSlice(derivatives, derivatives).fill((byte) 0);
    }

    private long wallAt(int spin) {
        return (((long) (spin / width) << width) + (1L << (spin % width))) * ROW;
    }
}
