package dev.deuce.simulator.judge;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The reads from one of a program's pipes. A process that escaped can hold the pipe open after the program has exited,
 * and nothing wakes a thread that is blocked on it. Another thread can then give that read up, which ends the pipe.
 */
final class Pipe {
    /** The pause between two calls of {@link #giveUpIfStuck}. */
    static final long LOOK_MILLIS = 25;

    // Looks are counted and not timed, so that a pause of the whole JVM is not taken for an empty pipe.
    private static final int LOOKS = 10;
    private static final long GIVEN_UP = -2;

    /** A read that returns -1 at the end of its stream. */
    @FunctionalInterface
    interface Read {
        int run() throws IOException;
    }

    // Odd during a read.
    private final AtomicLong count = new AtomicLong();
    private long lastSeen;
    private int looks;

    /**
     * Returns what the read does, or -1 if the pipe is closed or was given up earlier.
     *
     * @throws InterruptedException if this read was given up, so that its thread has no more to do
     */
    int read(Read read) throws InterruptedException {
        if (count.get() == GIVEN_UP) {
            return -1;
        }
        long during = count.incrementAndGet();
        int result;
        try {
            result = read.run();
        } catch (IOException closed) {
            result = -1;
        }
        if (!count.compareAndSet(during, during + 1)) {
            throw new InterruptedException("the read was given up");
        }
        return result;
    }

    /** Takes a look after the program's exit, when all that it wrote can be read at once. Returns true at most once. */
    boolean giveUpIfStuck() {
        long now = count.get();
        looks = now == lastSeen ? looks + 1 : 0;
        lastSeen = now;
        return (now & 1) == 1 && looks >= LOOKS && count.compareAndSet(now, GIVEN_UP);
    }
}
