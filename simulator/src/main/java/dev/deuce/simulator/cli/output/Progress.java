package dev.deuce.simulator.cli.output;

import dev.deuce.simulator.internal.watchdog.Tasks;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/**
 * Shows on standard error how far a long run is. A terminal gets a bar after two seconds, which is erased at the end.
 * A log gets a plain line after ten seconds, and then one a minute.
 */
public final class Progress {
    private static final Duration TERMINAL_DELAY = Duration.ofSeconds(2);
    private static final Duration LOG_DELAY = Duration.ofSeconds(10);
    private static final int TERMINAL_MILLIS = 250;
    private static final int LOG_MILLIS = 60_000;
    private static final int WIDTH = 79;

    /** How far a run is. The note follows the figures. */
    public record State(long done, long total, String note) {}

    private final CountDownLatch stopping = new CountDownLatch(1);
    private final PrintWriter err;
    private final ProgressBarBuilder builder;
    private final Supplier<State> state;
    private final Thread thread;

    /** Starts to follow a run of equally long steps, such as "trials". Another thread asks for the state. */
    public Progress(PrintWriter err, String steps, Supplier<State> state) {
        this(err, new ProgressBarBuilder().setTaskName(steps), state);
    }

    /** Starts to follow a run that estimates the time left by itself. */
    public Progress(PrintWriter err, String steps, Supplier<State> state, Supplier<Optional<Duration>> timeLeft) {
        this(err, new ProgressBarBuilder().setTaskName(steps).setEtaFunction(bar -> timeLeft.get()), state);
    }

    private Progress(PrintWriter err, ProgressBarBuilder builder, Supplier<State> state) {
        this.err = err;
        this.builder = builder;
        this.state = state;
        thread = Tasks.startDaemon("deuce-progress", this::follow);
    }

    /** Takes the bar off the screen, and waits until that is done. */
    public void stop() {
        stopping.countDown();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow() {
        if (stopsWithin(TERMINAL_DELAY.toMillis())) {
            return;
        }
        // System.console() knows only about standard input and output.
        boolean terminal = new ExecTerminalProvider().isSystemStream(SystemStream.Error);
        if (terminal || !stopsWithin(LOG_DELAY.minus(TERMINAL_DELAY).toMillis())) {
            try (ProgressBar bar = newBar(terminal)) {
                do {
                    State now = state.get();
                    bar.maxHint(now.total()).stepTo(now.done()).setExtraMessage(now.note());
                } while (!stopsWithin(TERMINAL_MILLIS));
            }
        }
    }

    private ProgressBar newBar(boolean terminal) {
        State first = state.get();
        return builder.setInitialMax(first.total())
                .startsFrom(first.done(), terminal ? TERMINAL_DELAY : LOG_DELAY)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(terminal ? TERMINAL_MILLIS : LOG_MILLIS)
                .continuousUpdate()
                .clearDisplayOnFinish()
                .setConsumer(new DelegatingProgressBarConsumer(terminal ? this::draw : this::log, WIDTH))
                .build();
    }

    private void draw(String line) {
        err.print("\r" + line);
        err.flush();
    }

    private void log(String line) {
        if (stopping.getCount() > 0) {
            err.println(line.replaceFirst("\\[.*\\] *", "").strip());
            err.flush();
        }
    }

    private boolean stopsWithin(long millis) {
        try {
            return stopping.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return true;
        }
    }
}
