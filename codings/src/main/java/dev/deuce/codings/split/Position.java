package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.StringJoiner;

/** The public state of an exchange. Players and walks narrow its candidates, then {@link #endRound}. */
final class Position implements Situation {
    private static final Side[] SIDES = Side.values();

    private final Channel channel;
    private final SplitRule rule;
    private final Candidates a;
    private final Candidates b;
    private int state;
    private long rounds;
    private long memory;

    Position(Channel channel, Lengths lengths, SplitRule rule) {
        this.channel = channel;
        this.rule = rule;
        a = new Candidates(lengths.a());
        b = new Candidates(lengths.b());
        state = channel.start();
        memory = rule.firstMemory(this);
    }

    Position(Position original) {
        channel = original.channel;
        rule = original.rule;
        a = new Candidates(original.a);
        b = new Candidates(original.b);
        state = original.state;
        rounds = original.rounds;
        memory = original.memory;
    }

    boolean done() {
        return a.finished() && b.finished();
    }

    /** Asks the rule for the split of the coming round. */
    Split split() {
        if (done()) {
            throw new IllegalStateException("the exchange is over; there are no more rounds");
        }
        Split split = rule.split(this);
        split.requireMadeFor(channel, state);
        return split;
    }

    void endRound(int moveA, int moveB) {
        state = channel.next(state, moveA, moveB);
        rounds++;
        memory = rule.remember(this, moveA, moveB);
    }

    /** The error for a move whose part is empty in the coming round. */
    ImpossibleMoveException impossible(Side mover, int move, Weights weights) {
        List<String> names = channel.moves(mover);
        long range = left(mover).range();
        StringJoiner possible = new StringJoiner(" or ");
        for (int other = 0; other < names.size(); other++) {
            if (weights.edge(range, other) < weights.edge(range, other + 1)) {
                possible.add(names.get(other));
            }
        }
        String name = move >= 0 && move < names.size() ? names.get(move) : "move number " + move;
        return new ImpossibleMoveException("in round " + (rounds + 1) + " (state "
                + channel.states().get(state) + ") side " + mover + " can only play " + possible + ", not " + name);
    }

    @Override
    public int state() {
        return state;
    }

    @Override
    public Candidates left(Side side) {
        return side == Side.A ? a : b;
    }

    @Override
    public Side fuller() {
        return SIDES[(int) (a.excessOver(b) >>> 63)];
    }

    @Override
    public long rounds() {
        return rounds;
    }

    @Override
    public long memory() {
        return memory;
    }
}
