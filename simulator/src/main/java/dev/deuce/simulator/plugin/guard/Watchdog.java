package dev.deuce.simulator.plugin.guard;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/**
 * Runs work, and gives up when one call into a {@link Guard} does not return or fills the heap.
 *
 * <p>Each call has one deadline, so a task may take any time in all. All that the call does counts, including work in
 * Deuce's own solvers; time in which the process is suspended does not. Java cannot stop a thread: one that spins goes
 * on until the JVM exits. A watchdog is safe to share between threads.
 */
public final class Watchdog {
    /** The patience of the command line, unless an option changes it. */
    public static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(10);

    private static final Duration SHORTEST = Duration.ofMillis(1);
    private static final Duration LONGEST = Duration.ofDays(365);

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
    private final CallTimer timer;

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
        timer = new CallTimer(patience.toNanos());
    }

    /** Starts a daemon thread whose calls this watchdog times, as it does those of the threads that it starts in turn. */
    public Thread start(Runnable work) {
        Thread thread = new Thread(() -> timer.watch(work), "deuce-watched");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /**
     * Runs a task on a daemon thread, and returns or throws what it does.
     *
     * @throws CodingException if meanwhile a call on one of its threads outlasts the patience. The task is then
     *     interrupted, and all calls into that coding that are in progress will throw if they ever return. Also
     *     if the task calls a coding that has filled the heap.
     * @throws CancellationException if the caller is interrupted, which it stays
     */
    public <T, E extends Exception> T run(Task<T, E> task) throws E {
        int releases = HeapReserve.releases();
        FutureTask<T> result = new FutureTask<>(task::run);
        Thread thread = start(result);
        try {
            while (true) {
                TimeUnit.NANOSECONDS.timedJoin(thread, timer.interval());
                if (result.isDone()) {
                    return Tasks.resultOf(result);
                }
                checkCalls();
            }
        } catch (HeapReserve.Exhausted e) {
            throw CodingException.exhausted(e);
        } catch (OutOfMemoryError e) {
            // Makes room for the caller to say so.
            HeapReserve.recover(releases, null);
            throw e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while waiting for a coding");
        } finally {
            result.cancel(true);
        }
    }

    private void checkCalls() {
        try {
            if (!HeapReserve.recovering()) {
                timer.check(
                        System.nanoTime(),
                        (coding, call, stuck) -> CodingException.hung(coding, call, patience, stuck));
            }
        } catch (OutOfMemoryError ignored) {
            // The task meets the full heap too, and can tell whose call filled it.
        }
    }
}
