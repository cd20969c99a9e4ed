package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.ImpossibleMoveException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The public state of an exchange. Its owner, a player or a walk, narrows the candidates. */
final class Position implements Situation {
    private final Channel channel;
    private final SplitRule rule;
    private final Candidates a;
    private final Candidates b;
    private int state;
    private long rounds;
    private long memory;
    private long holdEnds;
    // Null only if the exchange is over before it starts.
    private @Nullable Plan plan;

    Position(SplitProtocol protocol, Candidates a, Candidates b) {
        channel = protocol.channel();
        rule = protocol.rule();
        this.a = a;
        this.b = b;
        state = channel.start();
        choosePlan();
    }

    Position(Position original, Candidates a, Candidates b) {
        channel = original.channel;
        rule = original.rule;
        this.a = a;
        this.b = b;
        state = original.state;
        rounds = original.rounds;
        memory = original.memory;
        holdEnds = original.holdEnds;
        plan = original.plan;
    }

    boolean done() {
        return a.finished() && b.finished();
    }

    /** The plan of the coming round. */
    Plan plan() {
        if (plan == null || done()) {
            throw new IllegalStateException("the exchange is over; there are no more rounds");
        }
        return plan;
    }

    /** The rounds until the rule is asked again. */
    long holdLeft() {
        return holdEnds - rounds;
    }

    /** Catches up with rounds that were played within the hold. */
    void moveTo(int newState, long holdLeft) {
        state = newState;
        rounds = holdEnds - holdLeft;
    }

    /** Makes the current round the last of the hold, because a side has finished in it. */
    void cutHold() {
        holdEnds = rounds + 1;
    }

    void endRound(int moveA, int moveB) {
        moveTo(channel.next(state, moveA, moveB), holdLeft() - 1);
        if (holdLeft() == 0) {
            endHold(moveA, moveB);
        }
    }

    void endHold(int moveA, int moveB) {
        memory = rule.remember(this, moveA, moveB);
        choosePlan();
    }

    private void choosePlan() {
        if (done()) {
            return;
        }
        Plan chosen = rule.plan(this);
        if (!chosen.channel().equals(channel)) {
            throw new IllegalStateException("the rule gave a plan for " + chosen.channel() + ", not for " + channel);
        }
        plan = chosen;
        // This may overflow, but only its difference from the rounds is used.
        holdEnds = rounds + Math.max(1, rule.holdFor(this));
    }

    /** The error for a move whose part is empty in the coming round. */
    ImpossibleMoveException impossible(Side mover, int move) {
        List<String> names = channel.moves(mover);
        StringJoiner possible = new StringJoiner(" or ");
        for (int other = 0; other < names.size(); other++) {
            if (plan().split(state).weights(mover).part(left(mover).range, other) > 0) {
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
        return a.excessOver(b) >= 0 ? Side.A : Side.B;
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
