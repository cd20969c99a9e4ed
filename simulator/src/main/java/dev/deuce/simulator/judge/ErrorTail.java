package dev.deuce.simulator.judge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Drains a program's standard error, so that it never blocks the program, and keeps only the end. */
final class ErrorTail {
    private static final int KEPT_BYTES = 2000;
    private static final int PIPE_BYTES = 1 << 16;
    private static final long PATIENCE_MILLIS = 1000;

    private final Pipe pipe = new Pipe();
    private final Thread reader;
    private volatile byte[] tail = new byte[0];

    ErrorTail(InputStream in) {
        reader = Program.background("stderr", () -> drain(in));
    }

    /** Returns the tail of a program that has ended. */
    String await() throws InterruptedException {
        for (long waited = 0;
                waited < PATIENCE_MILLIS && reader.isAlive() && !pipe.giveUpIfStuck();
                waited += Pipe.LOOK_MILLIS) {
            reader.join(Pipe.LOOK_MILLIS);
        }
        byte[] bytes = tail;
        String text = new String(bytes, StandardCharsets.UTF_8).stripTrailing();
        return (bytes.length == KEPT_BYTES ? "..." : "")
                + text.lines()
                        .map(line -> Lines.printable(line.replace("\t", "    ")))
                        .collect(Collectors.joining("\n"));
    }

    private void drain(InputStream stream) {
        byte[] buffer = new byte[KEPT_BYTES + PIPE_BYTES];
        try (InputStream in = stream) {
            for (int count; (count = pipe.read(() -> in.read(buffer, tail.length, PIPE_BYTES))) >= 0; ) {
                int end = tail.length + count;
                int kept = Math.min(end, KEPT_BYTES);
                System.arraycopy(buffer, end - kept, buffer, 0, kept);
                tail = Arrays.copyOf(buffer, kept);
            }
        } catch (IOException | InterruptedException closed) {
            // The tail so far is all there is.
        }
    }
}
