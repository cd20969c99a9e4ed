package dev.deuce.simulator.match;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.simulator.internal.watchdog.CallTimer;
import dev.deuce.simulator.internal.watchdog.CodingProxy;
import dev.deuce.simulator.internal.watchdog.HeapReserve;
import dev.deuce.simulator.internal.watchdog.Tasks;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/**
 * Gives up on a coding when one call into it does not return.
 *
 * <pre>{@code
 * Watchdog watchdog = new Watchdog(Duration.ofSeconds(10));
 * Coding watched = watchdog.watch(coding);
 * Outcome outcome = watchdog.run(() -> referee.play(watched.prepare(channel, lengths), a, b));
 * }</pre>
 *
 * <p>Each call has one deadline, so a task may take any time in all. All that the call does counts, including work in
 * Deuce's own solvers; time in which the process is suspended does not. Java cannot stop a thread: one that spins goes
 * on until the JVM exits. A watchdog is safe to share between threads.
 *
 * <p>It also gives up on a coding that fills the heap, and from the first {@link #watch} on it sets up to 64 MB aside for
 * the rest of the program. It cannot keep a coding's {@code System.exit} from ending the JVM.
 */
public final class Watchdog {
    /** The patience of the command line, unless an option changes it. */
    public static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(10);

    private static final Duration SHORTEST = Duration.ofMillis(1);
    private static final Duration LONGEST = Duration.ofDays(365);

    /** The exceptions by which a call may refuse, which are no fault of the coding. */
    private static final Map<String, Class<? extends RuntimeException>> REFUSALS = Map.of(
            "with()", IllegalArgumentException.class,
            "forNoise()", DeclinedException.class,
            "prepare()", DeclinedException.class,
            "observe()", ImpossibleMoveException.class,
            "received()", ImpossibleMoveException.class);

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

    /**
     * Returns a coding that makes every call into the given one, its protocols, players and walks through {@link
     * #call}. Refusals pass unchanged: {@link DeclinedException} from {@code forNoise} and {@code prepare}, {@link
     * IllegalArgumentException}
     * from {@code with} and {@link ImpossibleMoveException} from {@code observe} and {@code received}. A built-in
     * coding is returned as it is, and so pays nothing.
     */
    public Coding watch(Coding coding) {
        if (Codings.isBuiltIn(coding)) {
            return coding;
        }
        HeapReserve.fill();
        String name = coding.name();
        return new CodingProxy(name, (call, code) -> callOrRefuse(name, call, code)).around(coding);
    }

    /**
     * Makes one call into a coding on the current thread. It is timed while some {@link #run} is in progress.
     *
     * @param coding the name to report
     * @param call what is called, such as {@code move()}
     * @throws CodingException if the code throws anything at all, or returns null
     */
    public <T> T call(String coding, String call, Task<T, ?> code) {
        return timed(coding, call, code::run);
    }

    private <T> T timed(String coding, String call, Callable<T> code) {
        CallTimer.Tracker tracker = timer.tracker();
        boolean outermost = tracker.enter(coding, call);
        int releases = HeapReserve.releases();
        T result;
        try {
            HeapReserve.admit(tracker);
            result = code.call();
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError error
                    && (error instanceof HeapReserve.Exhausted || HeapReserve.recover(releases, tracker))) {
                // Either this coding is barred, or it is not at fault.
                HeapReserve.admit(tracker);
                throw error;
            }
            throw CodingException.threw(coding, call, thrown);
        } finally {
            if (outermost) {
                tracker.leave();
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
     *     interrupted, and all calls into that coding that are in progress will throw if they ever return. Also
     *     if the task calls a coding that has filled the heap.
     * @throws CancellationException if the caller is interrupted, which it stays
     */
    public <T, E extends Exception> T run(Task<T, E> task) throws E {
        int releases = HeapReserve.releases();
        FutureTask<T> result = new FutureTask<>(task::run);
        Thread thread = Tasks.startDaemon("deuce-watched", result);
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

    private Object callOrRefuse(String coding, String call, Callable<?> code) {
        try {
            return timed(coding, call, code);
        } catch (CodingException e) {
            Class<? extends RuntimeException> refusal = REFUSALS.get(call);
            throw refusal != null && refusal.isInstance(e.getCause()) ? refusal.cast(e.getCause()) : e;
        }
    }
}
