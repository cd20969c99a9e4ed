package dev.deuce.simulator.judge;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/**
 * Waits briefly for input without going to sleep, because waking an idle core takes longer than a quick program needs
 * for a move. When other work wants the core, each yield gives a whole time slice away; it then stops for a while.
 */
final class Poller {
    private static final long POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(100);
    private static final long CROWDED_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final int PAUSE_PER_DELAY = 10;

    private long pausedUntil = System.nanoTime();

    @SuppressWarnings("ThreadPriorityCheck") // The yield affects only speed: a blocking read follows.
    void poll(InputStream in) throws IOException {
        long start = System.nanoTime();
        long waited = 0;
        while (start - pausedUntil >= 0 && waited < POLL_NANOS && in.available() == 0) {
            Thread.yield();
            waited = System.nanoTime() - start;
        }
        if (waited > CROWDED_NANOS) {
            pausedUntil = start + PAUSE_PER_DELAY * waited;
        }
    }
}
