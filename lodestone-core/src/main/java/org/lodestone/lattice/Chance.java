package org.lodestone.lattice;

/**
 * Sixty-four Bernoulli trials at once. Each compares a random number with the probability, one binary digit at a time,
 * and is decided at the first digit that differs. About eight random words decide them all.
 */
final class Chance {
    private static final int ROUNDS = 8;

    /** Each digit of the probability, repeated across a word. */
    private final long[] digits = new long[Long.SIZE];

    Chance(double probability) {
        long fraction = (long) Math.scalb(probability, Long.SIZE - 1) << 1; // 1 saturates to 1 − 2^−63
        for (int place = 0; place < digits.length; place++) {
            digits[place] = fraction << place >> 63;
        }
    }

    /** Keeps each of the bits with this probability. */
    long keep(long bits, RandomWords random) {
        long kept = 0;
        for (int place = 0; bits != 0 && place < digits.length; place += ROUNDS) {
            int at = random.take(ROUNDS);
            long[] words = random.block();
            for (int round = 0; round < ROUNDS; round++) {
                long decided = bits & words[at + round];
                kept |= decided & digits[place + round];
                bits ^= decided;
            }
        }
        return kept;
    }
}
