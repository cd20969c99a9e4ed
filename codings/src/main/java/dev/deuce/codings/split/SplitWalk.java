package dev.deuce.codings.split;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Walk;

/** The onlooker's view of a split rule: a receiver for both sides at once. */
final class SplitWalk implements Walk {
    private static final double LN_2 = StrictMath.log(2);

    private final Trail a;
    private final Trail b;
    private final Position position;

    SplitWalk(SplitProtocol protocol) {
        a = new Trail(protocol.lengths().a());
        b = new Trail(protocol.lengths().b());
        position = new Position(protocol, a, b);
    }

    private SplitWalk(SplitWalk original) {
        a = new Trail(original.a);
        b = new Trail(original.b);
        position = new Position(original.position, a, b);
    }

    /** The split of the coming round. */
    Split split() {
        return position.plan().split(position.state());
    }

    @Override
    public int state() {
        return position.state();
    }

    @Override
    public long rounds() {
        return position.rounds();
    }

    @Override
    public boolean done() {
        return position.done();
    }

    @Override
    public double bitsLeft(Side side) {
        Trail left = trail(side);
        int whole = Long.SIZE - 1 - Long.numberOfLeadingZeros(left.range);
        return left.unread + whole + StrictMath.log((double) left.range / (double) (1L << whole)) / LN_2;
    }

    @Override
    public double share(Side side, int move) {
        long range = trail(side).range;
        return (double) split().weights(side).part(range, move) / (double) range;
    }

    @Override
    public void advance(int moveA, int moveB) {
        Split split = split();
        if (split.a().part(a.range, moveA) == 0) {
            throw position.impossible(Side.A, moveA);
        }
        if (split.b().part(b.range, moveB) == 0) {
            throw position.impossible(Side.B, moveB);
        }
        boolean sendingBoth = !a.finished() && !b.finished();
        a.narrow(split.a(), moveA);
        b.narrow(split.b(), moveB);
        if (sendingBoth && (a.finished() || b.finished())) {
            position.cutHold();
        }
        position.endRound(moveA, moveB);
    }

    @Override
    public Walk fork() {
        return new SplitWalk(this);
    }

    @Override
    public Bits message(Side side) {
        return trail(side).firstCandidate();
    }

    private Trail trail(Side side) {
        return side == Side.A ? a : b;
    }
}
