package org.lodestone.cli;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import org.lodestone.study.Progress;

/** One task's progress and time left: a line that redraws itself on a terminal, and occasional lines in a log. */
final class ProgressLine implements Progress.Task {
    private static final long SECOND = 1_000_000_000L;

    private final PrintWriter err;
    private final boolean live;
    private final LongSupplier clock;
    private final String name;
    private final long steps;
    private final long start;
    private long due;
    private long done;
    private int shown;

    /** Takes the time in nanoseconds from {@code clock}. */
    ProgressLine(PrintWriter err, boolean live, LongSupplier clock, String name, long steps) {
        this.err = err;
        this.live = live;
        this.clock = clock;
        this.name = name;
        this.steps = steps;
        start = clock.getAsLong();
        due = live ? SECOND / 4 : 2 * SECOND;
    }

    @Override
    public synchronized void advance(long more) {
        done += more;
        long elapsed = clock.getAsLong() - start;
        if (elapsed < due || done == 0) {
            return;
        }
        due = elapsed + (live ? SECOND / 4 : 10 * SECOND);
        String line = steps == 0
                ? name + ": step " + done + ", " + duration(elapsed) + " so far"
                : name + ": " + done + " of " + steps + " (" + 100 * done / steps + " %), "
                        + duration((long) ((double) elapsed * Math.max(0, steps - done) / done)) + " left";
        if (live) {
            redraw(line);
        } else {
            err.println(line);
        }
    }

    @Override
    public synchronized void close() {
        if (shown > 0) {
            redraw("");
        }
    }

    private void redraw(String line) {
        err.print(line + " ".repeat(Math.max(0, shown - line.length())) + "\r");
        err.flush();
        shown = line.length();
    }

    private static String duration(long nanos) {
        long seconds = Math.ceilDiv(nanos, SECOND);
        if (seconds < 60) {
            return seconds + " s";
        }
        return seconds < 3600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }
}
