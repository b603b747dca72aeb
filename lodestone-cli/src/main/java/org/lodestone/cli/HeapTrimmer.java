package org.lodestone.cli;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the heap near what is in use. Java's quickest collector leaves old garbage until the heap reaches its limit, so
 * by itself a long run would come to hold most of the machine's memory in images that it had finished with.
 */
final class HeapTrimmer {
    private static final long SLACK_BYTES = 320L << 20;
    private static final double GROWTH = 1.25;
    private static final long PERIOD_NANOS = 50_000_000;

    private HeapTrimmer() {}

    static void start() {
        Thread.ofPlatform().daemon().name("lodestone-heap").start(() -> {
            for (long live = 0; ; LockSupport.parkNanos(PERIOD_NANOS)) {
                if (used() > GROWTH * live + SLACK_BYTES) {
                    System.gc();
                    live = used();
                }
            }
        });
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
