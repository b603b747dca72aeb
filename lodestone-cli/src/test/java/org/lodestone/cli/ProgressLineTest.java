package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private static final long SECOND = 1_000_000_000L;

    private final StringWriter shown = new StringWriter();
    private final AtomicLong clock = new AtomicLong();

    @Test
    void aLogHearsNothingOfShortWorkAndThenTheTimeLeft() {
        try (ProgressLine line = new ProgressLine(new PrintWriter(shown), false, clock::get, "spectra", 200)) {
            line.advance(4);
            assertThat(shown.toString()).isEmpty();
            clock.set(5 * SECOND);
            line.advance(6);
            line.advance(1);
        }
        assertThat(shown.toString().lines()).containsExactly("spectra: 10 of 200 (5 %), 1 min 35 s left");
    }

    @Test
    void aTerminalIsLeftClean() {
        try (ProgressLine line = new ProgressLine(new PrintWriter(shown), true, clock::get, "fit", 0)) {
            clock.set(SECOND);
            line.advance(3);
        }
        String text = "fit: step 3, 1 s so far";
        assertThat(shown.toString()).isEqualTo(text + "\r" + " ".repeat(text.length()) + "\r");
    }
}
