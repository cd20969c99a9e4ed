package dev.deuce.simulator.match;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.limits.Limits;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Gives up on a coding when one call into it does not return.
 *
 * <pre>{@code
 * Watchdog watchdog = new Watchdog(Duration.ofSeconds(10));
 * Coding watched = watchdog.watch(coding);
 * Outcome outcome = watchdog.run(() -> referee.play(watched.prepare(channel, lengths), a, b));
 * }</pre>
 *
 * <p>It times single calls, so a task may take any time in all. Time in which the machine sleeps or gives the process
 * no processor does not count, and time in the solver of {@link Limits} counts a sixtieth. Java cannot stop a thread:
 * one that spins goes on until the JVM exits. A watchdog is safe to share between threads.
 */
public final class Watchdog {
    /** The patience of the command line, unless an option changes it. */
    public static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(10);

    private static final Duration SHORTEST = Duration.ofMillis(1);
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final long LOOK_NANOS = 100_000_000;

    /**
     * Work that calls into watched codings.
     *
     * @param <T> its result
     * @param <E> what it throws
     */
    @FunctionalInterface
    public interface Task<T, E extends Exception> {
        /** Does the work. */
        T run() throws E;
    }

    private final Duration patience;
    private final Queue<Pulse> pulses = new ConcurrentLinkedQueue<>();

    @SuppressWarnings("ThreadLocalUsage") // Each watchdog sees only the calls that it was asked to watch.
    private final ThreadLocal<Pulse> ownPulse = ThreadLocal.withInitial(this::newPulse);

    /**
     * Makes a watchdog that waits so long for one call.
     *
     * @throws IllegalArgumentException if that is less than a millisecond or more than a year
     */
    public Watchdog(Duration patience) {
        if (patience.compareTo(SHORTEST) < 0 || patience.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("the wait for a coding must be from a millisecond to a year");
        }
        this.patience = patience;
    }

    /**
     * Returns a coding that makes every call into the given one, its protocols, players and walks through {@link
     * #call}. Refusals pass unchanged: {@link DeclinedException} from {@code prepare}, {@link IllegalArgumentException}
     * from {@code with} and {@link ImpossibleMoveException} from {@code observe}. A built-in coding is returned as it
     * is, and so pays nothing.
     */
    public Coding watch(Coding coding) {
        return Codings.isBuiltIn(coding) ? coding : new WatchedCoding(coding, new Watch(this, coding.name()));
    }

    /**
     * Makes one call into a coding on the current thread. It is timed while some {@link #run} is in progress.
     *
     * @param coding the name to report
     * @param call what is called, such as {@code move()}
     * @throws CodingException if the code throws anything at all, or returns null
     */
    public <T> T call(String coding, String call, Task<T, ?> code) {
        Pulse pulse = ownPulse.get();
        boolean outermost = pulse.enter(coding, call);
        T result;
        try {
            result = code.run();
        } catch (Throwable thrown) {
            throw CodingException.threw(coding, call, thrown);
        } finally {
            if (outermost) {
                pulse.leave();
            }
        }
        if (result == null) {
            throw CodingException.returnedNull(coding, call);
        }
        return result;
    }

    /**
     * Runs a task on a daemon thread, and returns or throws what it does.
     *
     * @throws CodingException if meanwhile a watched call, on any thread, outlasts the patience. The task is then
     *     interrupted, and all calls into that coding that are in progress will throw if they ever return.
     * @throws CancellationException if the caller is interrupted, which it stays
     */
    public <T, E extends Exception> T run(Task<T, E> task) throws E {
        FutureTask<T> result = new FutureTask<>(task::run);
        Thread thread = new Thread(result, "deuce-watched");
        thread.setDaemon(true);
        thread.start();
        long interval = Math.min(LOOK_NANOS, patience.toNanos() / 4);
        Vigil vigil = new Vigil(patience.toNanos(), interval);
        try {
            while (true) {
                try {
                    return result.get(interval, TimeUnit.NANOSECONDS);
                } catch (TimeoutException stillRunning) {
                    vigil.overdue(pulses).ifPresent(this::giveUp);
                }
            }
        } catch (ExecutionException e) {
            throw Watchdog.<E>declared(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while waiting for a coding");
        } finally {
            result.cancel(true);
        }
    }

    private void giveUp(Pulse overdue) {
        CodingException hung = CodingException.hung(overdue.coding(), overdue.call(), patience, overdue.thread());
        for (Pulse pulse : pulses) {
            if (pulse.pending().isPresent() && pulse.coding().equals(hung.coding())) {
                pulse.giveUp(hung);
            }
        }
        throw hung;
    }

    private Pulse newPulse() {
        pulses.removeIf(pulse -> !pulse.thread().isAlive());
        Pulse pulse = new Pulse();
        pulses.add(pulse);
        return pulse;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A task throws only E or unchecked exceptions.
    private static <E extends Exception> E declared(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return (E) thrown;
    }
}
