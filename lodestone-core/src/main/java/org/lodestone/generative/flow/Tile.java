package org.lodestone.generative.flow;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lodestone.LodestoneException;
import org.lodestone.generative.Digits;

/** Up to {@link #SIZE} distinct samples, each spin's side by side, and how often each was seen. */
final class Tile {
    static final int SIZE = 256;

    /** By spin, then by sample. */
    final byte[][] digits;

    /** 0 past the last sample. */
    final float[] counts = new float[SIZE];

    private Tile(int spins) {
        digits = new byte[spins][SIZE];
    }

    /** Merges equal samples, which in the smooth layers of an image are most of them. */
    static List<Tile> of(Digits samples) {
        int spins = samples.layout().spins();
        if ((long) spins * samples.size() > Runtime.getRuntime().maxMemory() / 3) {
            throw new LodestoneException(samples.size() + " samples of " + spins
                    + " spins are too many for the memory, at a byte for each spin. Use fewer --samples");
        }
        long[] words = samples.bits().words();
        int stride = samples.bits().stride();
        Map<LongBuffer, Integer> places = new HashMap<>();
        List<Tile> tiles = new ArrayList<>();
        for (int sample = 0; sample < samples.size(); sample++) {
            Integer place = places.putIfAbsent(LongBuffer.wrap(words, sample * stride, stride), places.size());
            if (place == null) {
                place = places.size() - 1;
                if (place % SIZE == 0) {
                    tiles.add(new Tile(spins));
                }
                tiles.getLast().set(place % SIZE, samples, sample);
            }
            tiles.get(place / SIZE).counts[place % SIZE]++;
        }
        return tiles;
    }

    private void set(int place, Digits samples, int sample) {
        for (int spin = 0; spin < digits.length; spin++) {
            digits[spin][place] = (byte) samples.digit(sample, spin);
        }
    }
}
