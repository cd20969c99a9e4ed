package dev.deuce.codings.split;

import dev.deuce.codings.interval.Receiver;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Walk;

/** The onlooker's view of a split rule: a receiver for both sides at once. */
final class SplitWalk implements Walk {
    private final Receiver a;
    private final Receiver b;
    private final ExchangeState exchange;

    SplitWalk(SplitProtocol protocol) {
        a = Receiver.forkable(protocol.lengths().a());
        b = Receiver.forkable(protocol.lengths().b());
        exchange = new ExchangeState(protocol, a, b);
    }

    private SplitWalk(SplitWalk original) {
        a = original.a.fork();
        b = original.b.fork();
        exchange = new ExchangeState(original.exchange, a, b);
    }

    /** The split of the coming round. */
    Split split() {
        return exchange.plan().split(exchange.state());
    }

    @Override
    public int state() {
        return exchange.state();
    }

    @Override
    public long rounds() {
        return exchange.rounds();
    }

    @Override
    public boolean done() {
        return exchange.done();
    }

    @Override
    public double bitsLeft(Side side) {
        return receiver(side).bitsLeft();
    }

    @Override
    public double share(Side side, int move) {
        return receiver(side).share(exchange.partition(side), move);
    }

    @Override
    public void advance(int moveA, int moveB) {
        // Both moves are checked before either is taken, so that a refused round changes nothing.
        if (share(Side.A, moveA) == 0) {
            throw exchange.impossible(Side.A, moveA);
        }
        if (!b.receive(exchange.partition(Side.B), moveB)) {
            throw exchange.impossible(Side.B, moveB);
        }
        a.receive(exchange.partition(Side.A), moveA);
        exchange.endRound(moveA, moveB);
    }

    @Override
    public Walk fork() {
        return new SplitWalk(this);
    }

    @Override
    public Bits message(Side side) {
        return receiver(side).firstCandidate();
    }

    private Receiver receiver(Side side) {
        return side == Side.A ? a : b;
    }
}
