package dev.deuce.simulator.experiment.trials;

import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;

/**
 * Plays ranges of trials on a fixed number of threads. Several callers may share it: the earliest range gets all
 * threads, and each thread goes on to the next range when it finds no trial left.
 */
public final class TrialRunner implements AutoCloseable {
    /** The most threads of a runner. */
    public static final int MAX_THREADS = 1024;

    private static final Bits EMPTY = Bits.zeros(0);

    private final int threads;
    private final ExecutorService pool;

    /** Throws {@link IllegalArgumentException} if the number of threads is out of range. */
    public TrialRunner(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException(
                    "the number of threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        this.threads = threads;
        pool = Executors.newFixedThreadPool(threads);
    }

    /**
     * Plays the trials from {@code from} to {@code to - 1}. Once this returns or throws, nothing more is counted, and
     * the threads are free; trials in progress end on their own.
     *
     * @param trial plays a trial. Its result may have to wait for earlier ones, and so should be small.
     * @param count takes each result with its number, one at a time and in order
     * @throws CodingException if a call that the watchdog watches hangs
     * @throws CancellationException if the caller is interrupted
     */
    public <T> void play(Watchdog watchdog, long from, long to, LongFunction<T> trial, ObjLongConsumer<T> count) {
        List<Future<?>> workers = new ArrayList<>();
        try (TrialRange<T> range = new TrialRange<>(from, to, trial, count)) {
            while (workers.size() < Math.min(threads, to - from)) {
                // The pool's thread only waits, so that cancelling frees it even if the trial never ends.
                workers.add(pool.submit(() -> {
                    watchdog.start(range::work).join();
                    return true;
                }));
            }
            watchdog.run(range::await);
        } catch (CodingException hung) {
            hung.stuck().ifPresent(Thread::interrupt);
            throw hung;
        } finally {
            workers.forEach(worker -> worker.cancel(true));
        }
    }

    /** Returns what is counted of an outcome, so that its messages need not wait in memory. */
    public static Outcome withoutMessages(Outcome outcome) {
        return outcome instanceof Outcome.Delivered
                ? new Outcome.Delivered(outcome.rounds(), EMPTY, EMPTY, outcome.wrongBits())
                : outcome;
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
