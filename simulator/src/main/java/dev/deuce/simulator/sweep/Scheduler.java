package dev.deuce.simulator.sweep;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Keeps the threads busy with the steps of the earliest cells that have any. So a long cell gets all threads, and small
 * ones run side by side. All state stays on the calling thread.
 */
final class Scheduler implements AutoCloseable {
    private static final long POLL_MILLIS = 200;

    private record Running(CellRun cell, Step step) {}

    private final int threads;
    private final ExecutorService pool;
    private final CompletionService<Runnable> completions;
    private final Deque<CellRun> waiting;
    private final List<CellRun> open = new ArrayList<>();
    private final IdentityHashMap<Future<Runnable>, Running> running = new IdentityHashMap<>();

    Scheduler(List<CellRun> cells, int threads) {
        this.threads = threads;
        waiting = new ArrayDeque<>(cells);
        pool = Executors.newFixedThreadPool(threads, work -> new Thread(work, "deuce-sweep"));
        completions = new ExecutorCompletionService<>(pool);
    }

    /** Starts what it can, waits briefly for a step to end, and tells whether work is left. */
    boolean advance() throws IOException, InterruptedException {
        // One step more than threads, so that a thread need not wait for this one to hand out the next.
        boolean more = true;
        while (more && running.size() <= threads) {
            more = startOne();
        }
        Future<Runnable> ended = running.isEmpty() ? null : completions.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (ended != null) {
            conclude(ended);
        }
        return !open.isEmpty() || !waiting.isEmpty();
    }

    /** Waits for the threads, so that nothing is written once the folder's lock is gone. */
    @Override
    public void close() {
        pool.shutdownNow();
        boolean interrupted = false;
        while (!pool.isTerminated()) {
            try {
                pool.awaitTermination(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean startOne() {
        for (int i = 0; i < open.size() || !waiting.isEmpty(); i++) {
            if (i == open.size()) {
                open.add(waiting.remove());
            }
            Optional<Step> step = open.get(i).next();
            if (step.isPresent()) {
                running.put(completions.submit(step.get().work()), new Running(open.get(i), step.get()));
                return true;
            }
        }
        return false;
    }

    private void conclude(Future<Runnable> ended) throws IOException, InterruptedException {
        CellRun cell = Objects.requireNonNull(running.remove(ended)).cell();
        if (!ended.isCancelled()) {
            resultOf(ended).run();
        }
        if (cell.decided()) {
            // After a hang the cell's other batches may be stuck too, and the watchdog reports only the first.
            running.forEach((future, other) -> {
                if (other.cell().equals(cell) && other.step().plays()) {
                    future.cancel(true);
                }
            });
        }
        if (cell.finished()) {
            open.remove(cell);
        }
    }

    private static Runnable resultOf(Future<Runnable> ended) throws IOException, InterruptedException {
        try {
            return ended.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("a cell could not be run", e);
        }
    }
}
