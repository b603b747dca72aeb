package org.lodestone.patches.basins;

import static org.lodestone.patches.basins.ReceptiveFields.PIXELS;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The grey surrounds of some images' patches: their sum in each basin, and those drawn as examples. */
final class Surrounds implements Serializable {
    /** For each basin, and last for all other patches, the pixels column after column. */
    final long[][] sums;

    final long[] counts;
    /** Drawn from each tested basin at its own rate, so that the rare ones have enough. */
    final List<Example> members = new ArrayList<>();
    /** Drawn evenly from all patches. */
    final List<Example> background = new ArrayList<>();

    Surrounds(int basins) {
        sums = new long[basins + 1][PIXELS];
        counts = new long[basins + 1];
    }

    void addAll(Surrounds other) {
        for (int basin = 0; basin < counts.length; basin++) {
            counts[basin] += other.counts[basin];
            for (int pixel = 0; pixel < PIXELS; pixel++) {
                sums[basin][pixel] += other.sums[basin][pixel];
            }
        }
        members.addAll(other.members);
        background.addAll(other.background);
    }
}
