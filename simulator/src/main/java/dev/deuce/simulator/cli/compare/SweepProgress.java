package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.sweep.Sweep;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Consumer;

/** Shows how far a sweep is: in one line that changes on a terminal, and elsewhere in a plain line now and then. */
public final class SweepProgress implements Consumer<Sweep.Progress>, AutoCloseable {
    private static final int WIDTH = 79;
    private static final long PLAIN_NANOS = 10_000_000_000L;

    private final PrintWriter err;
    private boolean begun;
    private boolean estimated;
    private boolean terminal;
    private long printedAt;

    SweepProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void accept(Sweep.Progress progress) {
        terminal = begun ? terminal : Progress.errIsTerminal();
        String line = progress.finished() + " of " + progress.cells() + " cells, " + progress.trials() + " trials"
                + progress.timeLeft()
                        .map(left -> ", about " + rounded(left) + " left")
                        .orElse("");
        if (terminal) {
            err.print("\r" + line + " ".repeat(Math.max(0, WIDTH - line.length())));
        } else if (!begun
                || (!estimated && progress.timeLeft().isPresent())
                || System.nanoTime() - printedAt >= PLAIN_NANOS) {
            err.println(line);
            printedAt = System.nanoTime();
        }
        err.flush();
        begun = true;
        estimated |= progress.timeLeft().isPresent();
    }

    /** Takes the line off the screen. */
    @Override
    public void close() {
        if (terminal) {
            err.print("\r" + " ".repeat(WIDTH) + "\r");
            err.flush();
        }
    }

    public static String rounded(Duration time) {
        if (time.toHours() >= 48) {
            return time.toDays() + " days";
        }
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return time.toMinutes() >= 2 ? time.toMinutes() + " min" : Math.max(1, time.toSeconds()) + " s";
    }
}
