package dev.deuce.simulator.experiment.trials;

import dev.deuce.simulator.plugin.guard.HeapReserve;
import dev.deuce.simulator.plugin.guard.Tasks;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands out trials to any number of threads, and counts their results in order through a reorder buffer. A trial costs
 * two short holds of a lock.
 */
final class TrialRange<T> implements AutoCloseable {
    /** How far threads may get ahead of a slow trial. It bounds the buffer. */
    static final int WINDOW = 1 << 14;

    private final long to;
    private final LongFunction<T> trial;
    private final ObjLongConsumer<T> count;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    // Guarded by this.
    private final Map<Long, T> buffer = new HashMap<>();
    private long nextToPlay;
    private long nextToCount;
    private @Nullable Throwable failure;

    TrialRange(long from, long to, LongFunction<T> trial, ObjLongConsumer<T> count) {
        this.to = to;
        this.trial = trial;
        this.count = count;
        nextToPlay = from;
        nextToCount = from;
        if (from >= to) {
            ended.complete(true);
        }
    }

    /** Plays trials until none is left. */
    void work() {
        try {
            for (long number = claim(); number < to; number = claim()) {
                T result = HeapReserve.retrying(trial, number);
                // An interrupt that a coding leaves behind must not reach the next trial.
                Thread.interrupted();
                finish(number, result);
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Waits until all trials are counted, or throws what one of them threw. */
    boolean await() {
        try {
            boolean complete = Tasks.resultOf(ended);
            synchronized (this) {
                if (failure != null) {
                    throw Tasks.rethrow(failure);
                }
            }
            return complete;
        } catch (InterruptedException abandoned) {
            return false;
        }
    }

    @Override
    public synchronized void close() {
        ended.complete(false);
        notifyAll();
    }

    /** Unlike {@code completeExceptionally}, this needs no memory, so a full heap cannot leave the caller waiting. */
    private synchronized void fail(Throwable thrown) {
        if (!ended.isDone()) {
            failure = thrown;
            close();
        }
    }

    private synchronized long claim() throws InterruptedException {
        while (nextToPlay - nextToCount >= WINDOW && !ended.isDone()) {
            wait();
        }
        return ended.isDone() ? to : nextToPlay++;
    }

    private synchronized void finish(long number, T result) {
        buffer.put(number, result);
        while (!ended.isDone() && buffer.containsKey(nextToCount)) {
            count.accept(buffer.remove(nextToCount), nextToCount);
            if (++nextToCount == to) {
                ended.complete(true);
            }
        }
        notifyAll();
    }
}
