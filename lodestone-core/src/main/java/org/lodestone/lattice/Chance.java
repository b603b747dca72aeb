package org.lodestone.lattice;

/**
 * A stream of Bernoulli trials, made 64 at a time. Each compares a random number with the probability, one binary digit
 * at a time, and is decided at the first digit that differs. About ten random words decide them all.
 */
final class Chance {
    private static final int ROUNDS = 9;
    private static final int WORDS = 64;

    private final RandomWords random;

    /** The binary digits of the probability, from the top bit down. */
    private final long fraction;

    private final long[] trials = new long[WORDS + 1];
    private int used = WORDS * Long.SIZE;

    Chance(double probability, RandomWords random) {
        this.random = random;
        fraction = (long) Math.scalb(probability, Long.SIZE - 1) << 1; // 1 saturates to 1 − 2^−63
    }

    /** Keeps each of the bits with this probability. */
    long keep(long bits) {
        if (used > (WORDS - 1) * Long.SIZE) {
            refill();
        }
        long kept = Long.expand(window(trials, used), bits);
        used += Long.bitCount(bits);
        return kept;
    }

    /** The 64 bits from any bit of an array on. */
    static long window(long[] words, int from) {
        return words[from >> 6] >>> from | words[(from >> 6) + 1] << 1 << ~from;
    }

    private void refill() {
        long[] words = random.block();
        for (int word = 0; word < WORDS; word++) {
            long successes = 0;
            long digits = fraction;
            for (long open = -1; open != 0 && digits != 0; ) {
                int at = random.take(ROUNDS);
                for (int round = 0; round < ROUNDS; round++, digits <<= 1) {
                    long decided = open & words[at + round];
                    successes |= decided & digits >> 63;
                    open ^= decided;
                }
            }
            trials[word] = successes;
        }
        used = 0;
    }
}
