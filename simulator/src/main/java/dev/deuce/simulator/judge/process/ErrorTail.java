package dev.deuce.simulator.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Drains a program's standard error, so that it never blocks the program, and keeps only the end. */
final class ErrorTail {
    private static final int KEPT_BYTES = 2000;
    private static final int PIPE_BYTES = 1 << 16;
    /** A process that left the group may hold the pipe open for ever. */
    private static final long PATIENCE_MILLIS = 1000;

    private final Thread reader;
    private volatile byte[] tail = new byte[0];

    ErrorTail(InputStream in) {
        reader = Program.startDaemon("stderr", () -> drain(in));
    }

    /** Returns the tail of a program that has ended, with nothing in it that a terminal would act on. */
    String await() throws InterruptedException {
        reader.join(PATIENCE_MILLIS);
        byte[] bytes = tail;
        String text = new String(bytes, StandardCharsets.UTF_8).stripTrailing().replace("\t", "    ");
        return (bytes.length == KEPT_BYTES ? "..." : "")
                + text.replaceAll("\r\n?", "\n").replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\n]]", "?");
    }

    private void drain(InputStream in) {
        byte[] buffer = new byte[KEPT_BYTES + PIPE_BYTES];
        try (in) {
            for (int count; (count = in.read(buffer, tail.length, PIPE_BYTES)) >= 0; ) {
                int end = tail.length + count;
                tail = Arrays.copyOfRange(buffer, Math.max(0, end - KEPT_BYTES), end);
                System.arraycopy(tail, 0, buffer, 0, tail.length);
            }
        } catch (IOException closed) {
            // The tail so far is all there is.
        }
    }
}
