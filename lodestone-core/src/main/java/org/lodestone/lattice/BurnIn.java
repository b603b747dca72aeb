package org.lodestone.lattice;

import java.io.Serializable;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/**
 * The sweeps that each chain took before any was measured.
 *
 * @param settled whether ordered and random starts had come to agree by then
 */
public record BurnIn(int sweeps, boolean settled) implements Serializable {
    /** How long this algorithm takes to forget its start, from four trial chains of at most {@code limit} sweeps. */
    public static BurnIn find(Lattice lattice, Algorithm algorithm, int limit, Workers workers, Seed seed) {
        return new Chains(lattice, algorithm, 4, workers, seed.derive("burn-in")).burnIn(limit);
    }
}
