package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.interval.Interval;
import dev.deuce.codings.interval.Receiver;
import dev.deuce.codings.interval.Sender;
import dev.deuce.codings.subdivision.search.Repertoire;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One side of the exchange of two messages whose lengths both know. It plays batches with posts while they pay, and then one
 * plain tree at a time, always the one that suits the bits that are left. Between trees both sides know how many
 * candidates each has left, so they choose alike and stop together.
 */
final class BatchedExchange implements Phase {
    /** Exchanges that deliver posts nest at most so deep, not counting the last, which has no posts. */
    static final int MAX_DEPTH = 40;

    final Repertoire strategy;
    final Side side;
    final Sender own;
    final Receiver peer;
    private final int depthLeft;

    // The bits that its deliveries may have in all and still use posts. So they shrink with depth, whatever the
    // messages.
    private long bitsToNest;
    private boolean posting;
    private @Nullable Batch batch;

    BatchedExchange(Repertoire strategy, Side side, Bits message, int peerLength, int depthLeft) {
        this.strategy = strategy;
        this.side = side;
        this.depthLeft = depthLeft;
        own = new Sender(message);
        peer = Receiver.of(peerLength);
        bitsToNest = ((long) message.length() + peerLength) * 19 / 20;
        posting = depthLeft > 0;
    }

    @Override
    public int nextMove() {
        while (true) {
            int move = batch == null ? OVER : batch.nextMove();
            if (move != OVER || (own.finished() && peer.finished())) {
                return move;
            }
            batch = nextBatch();
        }
    }

    @Override
    public void hear(int signal) {
        Objects.requireNonNull(batch).hear(signal);
    }

    Bits received() {
        return peer.firstCandidate();
    }

    /** Returns an exchange that runs inside this one. */
    BatchedExchange nested(Bits message, int peerLength) {
        long bits = (long) message.length() + peerLength;
        boolean fits = bits <= bitsToNest;
        bitsToNest -= fits ? bits : 0;
        return new BatchedExchange(strategy, side, message, peerLength, fits ? depthLeft - 1 : 0);
    }

    private Batch nextBatch() {
        Interval a = side == Side.A ? own : peer;
        Interval b = side == Side.A ? peer : own;
        if (a.finished() || b.finished()) {
            return new Batch(this, Objects.requireNonNull(strategy.oneWay().get(a.finished() ? Side.B : Side.A)), 1);
        }
        double bitsA = (double) a.log2() / Interval.ONE_BIT;
        double bitsB = (double) b.log2() / Interval.ONE_BIT;
        Optional<BatchPlan> plan = posting ? BatchPlan.choose(strategy, bitsA, bitsB) : Optional.empty();
        posting = plan.isPresent();
        return plan.isPresent()
                ? new Batch(this, plan.get().tree(), plan.get().plays())
                : new Batch(this, strategy.plain().mixFor(bitsA, bitsB).main(), 1);
    }
}
