package dev.deuce.codings.split;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Walk;
import org.jspecify.annotations.Nullable;

/** The onlooker's view of a split rule: a receiver for both sides at once. */
final class SplitWalk implements Walk {
    private static final double LN_2 = StrictMath.log(2);

    private final Position position;
    private final Trail a;
    private final Trail b;
    private @Nullable Split split;

    SplitWalk(Position position, Lengths lengths) {
        this.position = position;
        a = new Trail(lengths.a());
        b = new Trail(lengths.b());
    }

    private SplitWalk(SplitWalk original) {
        position = new Position(original.position);
        a = new Trail(original.a);
        b = new Trail(original.b);
        split = original.split;
    }

    /** The split of the coming round. */
    Split split() {
        if (split == null) {
            split = position.split();
        }
        return split;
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
        Candidates left = position.left(side);
        int whole = Long.SIZE - 1 - Long.numberOfLeadingZeros(left.range());
        return left.unread() + whole + StrictMath.log((double) left.range() / (double) (1L << whole)) / LN_2;
    }

    @Override
    public double share(Side side, int move) {
        return (double) part(side, move) / (double) position.left(side).range();
    }

    @Override
    public void advance(int moveA, int moveB) {
        long partA = possiblePart(Side.A, moveA);
        long partB = possiblePart(Side.B, moveB);
        a.narrow(position.left(Side.A), split().weights(Side.A), moveA, partA);
        b.narrow(position.left(Side.B), split().weights(Side.B), moveB, partB);
        split = null;
        position.endRound(moveA, moveB);
    }

    private long part(Side side, int move) {
        Weights weights = split().weights(side);
        long range = position.left(side).range();
        return move < 0 || move >= weights.moves() ? 0 : weights.edge(range, move + 1) - weights.edge(range, move);
    }

    private long possiblePart(Side side, int move) {
        long part = part(side, move);
        if (part == 0) {
            throw position.impossible(side, move, split().weights(side));
        }
        return part;
    }

    @Override
    public Walk fork() {
        return new SplitWalk(this);
    }

    @Override
    public Bits message(Side side) {
        return (side == Side.A ? a : b).firstCandidate(position.left(side));
    }
}
