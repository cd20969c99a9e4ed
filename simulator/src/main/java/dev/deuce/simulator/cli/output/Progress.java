package dev.deuce.simulator.cli.output;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows on standard error how far a long run is. A terminal gets a bar after two seconds, which is erased at the end.
 * A log gets a plain line after ten seconds, and then one a minute.
 */
public final class Progress {
    private static final Duration TERMINAL_DELAY = Duration.ofSeconds(2);
    private static final Duration LOG_DELAY = Duration.ofSeconds(10);
    private static final Duration LOG_INTERVAL = Duration.ofMinutes(1);
    private static final int REFRESH_MILLIS = 250;
    private static final int MOST_COLUMNS = 120;

    /** How far a run is. The note follows the figures. */
    public record State(long done, long total, String note) {}

    private final AtomicReference<@Nullable ProgressBar> running = new AtomicReference<>();

    /** Starts to follow a run of equally long steps, such as "trials". Another thread asks for the state. */
    public Progress(PrintWriter err, String steps, Supplier<State> state) {
        this(err, new ProgressBarBuilder().setTaskName(steps), state);
    }

    /** Starts to follow a run that estimates the time left by itself. */
    public Progress(PrintWriter err, String steps, Supplier<State> state, Supplier<Optional<Duration>> timeLeft) {
        this(err, new ProgressBarBuilder().setTaskName(steps).setEtaFunction(bar -> timeLeft.get()), state);
    }

    private Progress(PrintWriter err, ProgressBarBuilder builder, Supplier<State> state) {
        Display display = new Display(err, ErrorTerminal::columns);
        long start = System.nanoTime();
        Consumer<String> refresh = line -> {
            display.show(line, Duration.ofNanos(System.nanoTime() - start));
            ProgressBar bar = running.get();
            if (bar != null) {
                State now = state.get();
                bar.maxHint(now.total()).stepTo(now.done()).setExtraMessage(now.note());
            }
        };
        running.set(builder.setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REFRESH_MILLIS)
                .continuousUpdate()
                .clearDisplayOnFinish()
                .setConsumer(new DelegatingProgressBarConsumer(refresh, 0) {
                    @Override
                    public int getMaxRenderedLength() {
                        return display.width();
                    }
                })
                .build());
    }

    /** Starts to follow a run of several passes, each of which counts from 0. So the time left is not known. */
    public static Progress ofPasses(PrintWriter err, String task, Supplier<State> state) {
        return new Progress(err, new ProgressBarBuilder().setTaskName(task).hideEta(), state);
    }

    /** Shows the time that passes while a channel is solved, of which the length is not known beforehand. */
    public static <T> T whileSolving(PrintWriter err, Supplier<T> work) {
        Progress progress = new Progress(
                err, new ProgressBarBuilder().setTaskName("solving the channel").hideEta(), () -> new State(0, -1, ""));
        try {
            return work.get();
        } finally {
            progress.stop();
        }
    }

    /** Takes the bar off the screen, if that has not been done. */
    public synchronized void stop() {
        ProgressBar bar = running.getAndSet(null);
        if (bar != null) {
            bar.close();
        }
    }

    /** Decides which of the lines that the library renders are printed. */
    static final class Display {
        private final PrintWriter err;
        private final Supplier<OptionalInt> probe;
        private boolean probed;
        private OptionalInt terminalColumns = OptionalInt.empty();
        private Duration nextLogLine = LOG_DELAY;

        /** The probe gives the columns of a terminal, if there is one. A short run is spared it. */
        Display(PrintWriter err, Supplier<OptionalInt> probe) {
            this.err = err;
            this.probe = probe;
        }

        /** A line that reached the last column would wrap, and then could not be written over. */
        int width() {
            return Math.min(MOST_COLUMNS, terminalColumns.orElse(ErrorTerminal.USUAL_COLUMNS)) - 1;
        }

        void show(String rendered, Duration elapsed) {
            // A run of unknown length has no figures to show but its time.
            String line = rendered.replaceAll(" +\\? ?%| 0/\\?", "");
            if (elapsed.compareTo(TERMINAL_DELAY) < 0) {
                return;
            }
            if (!probed) {
                terminalColumns = probe.get();
                probed = true;
            }
            if (terminalColumns.isPresent()) {
                err.print("\r" + line.substring(0, Math.min(line.length(), width())));
            } else if (elapsed.compareTo(nextLogLine) >= 0) {
                err.println(line.replaceFirst("\\[.*\\] *", "").strip());
                nextLogLine = elapsed.plus(LOG_INTERVAL);
            }
            err.flush();
        }
    }
}
