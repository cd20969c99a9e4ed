package dev.deuce.simulator.judge.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;

/** A program's output as lines that are not blank, in bounded memory. */
public final class OutputLines {
    /** The most bytes of a line, with the blank ones before it. */
    public static final int LONGEST = 1_000_000;

    private static final long POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(100);
    private static final long CROWDED_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final int PAUSE_PER_DELAY = 10;

    /** What stopped the reading of a line. */
    public enum End {
        LINE_END,
        END_OF_OUTPUT,
        TOO_LONG
    }

    /** A text without spaces at its ends. It is not empty if it came with a line end. */
    public record Line(String text, End end) {}

    private final Process process;
    private final InputStream in;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private long pollAgainAt = System.nanoTime();

    OutputLines(Process process) {
        this.process = process;
        in = process.getInputStream();
    }

    /**
     * Waits for the next line. Nothing wakes a blocked read while a process that left the group holds the pipe open.
     *
     * @param exitIsDue whether to wait for the exit as well, which is slower but cannot block in that way
     */
    public Line next(boolean exitIsDue) throws IOException, InterruptedException {
        pollBriefly();
        for (int count = 0; count <= LONGEST; count++) {
            while (exitIsDue && process.isAlive() && in.available() == 0) {
                process.waitFor(1, TimeUnit.MILLISECONDS);
            }
            int next = process.isAlive() || in.available() > 0 ? in.read() : -1;
            if (next >= 0 && next != '\n' && next != '\r') {
                bytes.write(next);
            } else {
                Line line = take(next < 0 ? End.END_OF_OUTPUT : End.LINE_END);
                if (next < 0 || !line.text().isEmpty()) {
                    return line;
                }
            }
        }
        return take(End.TOO_LONG);
    }

    private Line take(End end) {
        String text = bytes.toString(StandardCharsets.UTF_8);
        bytes.reset();
        return new Line(text.replace('\uFEFF', ' ').strip(), end);
    }

    /**
     * Waking an idle core takes longer than a quick program needs for a move, so this waits without sleeping. When
     * other work wants the core, each yield gives a whole time slice away; polling then stops for a while.
     */
    @SuppressWarnings("ThreadPriorityCheck") // The yield affects only speed: a blocking read follows.
    private void pollBriefly() throws IOException {
        long start = System.nanoTime();
        long waited = 0;
        while (start - pollAgainAt >= 0 && waited < POLL_NANOS && in.available() == 0) {
            Thread.yield();
            waited = System.nanoTime() - start;
        }
        if (waited > CROWDED_NANOS) {
            pollAgainAt = start + PAUSE_PER_DELAY * waited;
        }
    }
}
