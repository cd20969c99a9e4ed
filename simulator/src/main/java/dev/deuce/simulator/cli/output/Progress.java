package dev.deuce.simulator.cli.output;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once a run has proved long, and only if standard error is a terminal. */
public final class Progress {
    private static final int QUIET_MILLIS = 2000;
    private static final int REFRESH_MILLIS = 250;
    private static final int WIDTH = 79;

    private final Timer timer = new Timer("deuce-progress", true);
    private final PrintWriter err;
    private final long total;
    private final LongSupplier done;
    private @Nullable ProgressBar bar;
    private volatile boolean stopped;

    public Progress(PrintWriter err, long total, LongSupplier done) {
        this.err = err;
        this.total = total;
        this.done = done;
    }

    public void start() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        update();
                    }
                },
                QUIET_MILLIS,
                REFRESH_MILLIS);
    }

    /** Takes the bar off the screen. */
    public synchronized void stop() {
        timer.cancel();
        if (bar != null && !stopped) {
            bar.close();
            synchronized (err) {
                draw(" ".repeat(WIDTH) + "\r");
                stopped = true;
            }
        }
        stopped = true;
    }

    private synchronized void update() {
        if (bar != null) {
            bar.stepTo(done.getAsLong());
        } else if (stopped || !errIsTerminal()) {
            timer.cancel();
        } else {
            bar = new ProgressBarBuilder()
                    .setTaskName("trials")
                    .setInitialMax(total)
                    .startsFrom(done.getAsLong(), java.time.Duration.ofMillis(QUIET_MILLIS))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REFRESH_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    private void draw(String line) {
        synchronized (err) {
            if (!stopped) {
                err.print("\r" + line);
                err.flush();
            }
        }
    }

    /** Java can tell only whether input and output are both terminals, so a shell is asked about standard error. */
    public static boolean errIsTerminal() {
        try {
            return new ProcessBuilder("sh", "-c", "test -t 2")
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException noShell) {
            return consoleIsTerminal();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** From JDK 22 there can be a console without a terminal, and a new method tells them apart. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean consoleIsTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }
}
