package dev.deuce.simulator.sweep;

import dev.deuce.simulator.experiment.Tally;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Deals out a cell's trials in batches and takes them back in any order. Only an unbroken run from trial 0 is counted,
 * so the tally is at every moment what {@code compare} gives for that many trials.
 */
final class Trials {
    record Batch(long from, long to) {}

    /** Batches grow until they take this long, which makes their cost negligible and leaves few threads waiting. */
    private static final long BATCH_NANOS = 50_000_000;

    private final Stopping stopping;
    private final Tally counted;
    private final Map<Long, Tally> early = new HashMap<>();
    private long done;
    private long dealt;
    private long look;
    private long batchSize = 1;
    private boolean enough;

    Trials(Stopping stopping, Tally earlier) {
        this.stopping = stopping;
        counted = earlier;
        done = earlier.trials();
        dealt = done;
        look = stopping.nextLook(done);
    }

    /** Returns nothing while the decision whether to go on waits for batches that are out. */
    Optional<Batch> deal() {
        if (dealt == look) {
            return Optional.empty();
        }
        Batch batch = new Batch(dealt, Math.min(look, dealt + batchSize));
        dealt = batch.to();
        return Optional.of(batch);
    }

    void take(Batch batch, Tally tally, long nanos) {
        long size = batch.to() - batch.from();
        batchSize = Math.max(1, Math.min(8 * Math.max(size, batchSize / 8), size * BATCH_NANOS / Math.max(1, nanos)));
        early.put(batch.from(), tally);
        for (Tally next = early.remove(done); next != null; next = early.remove(done)) {
            counted.addAll(next);
            done += next.trials();
        }
        if (done == look) {
            enough = stopping.enough(counted);
            look = enough ? look : stopping.nextLook(done);
        }
    }

    boolean enough() {
        return enough;
    }

    long done() {
        return done;
    }

    Tally counted() {
        return counted;
    }
}
