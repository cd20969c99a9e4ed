package dev.deuce.codings.split;

import dev.deuce.codings.interval.Interval;
import dev.deuce.codings.interval.Partition;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.ImpossibleMoveException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What both sides know of an exchange, and the plan that the rule has chosen. Its owner, a player or a walk, narrows the
 * two intervals and then ends the round here.
 */
final class ExchangeState implements Situation {
    private final Channel channel;
    private final SplitRule rule;
    private final Candidates a;
    private final Candidates b;
    private int state;
    private long rounds;
    private long memory;
    // The rounds until the rule is asked again.
    private long hold;
    private boolean bothSending;
    // Null once the exchange is over.
    private @Nullable Plan plan;

    ExchangeState(SplitProtocol protocol, Interval a, Interval b) {
        channel = protocol.channel();
        rule = protocol.rule();
        this.a = new Candidates(a);
        this.b = new Candidates(b);
        state = channel.start();
        if (!a.finished() || !b.finished()) {
            choosePlan();
        }
    }

    ExchangeState(ExchangeState original, Interval a, Interval b) {
        channel = original.channel;
        rule = original.rule;
        this.a = new Candidates(a);
        this.b = new Candidates(b);
        state = original.state;
        rounds = original.rounds;
        memory = original.memory;
        hold = original.hold;
        bothSending = original.bothSending;
        plan = original.plan;
    }

    boolean done() {
        return plan == null;
    }

    /** The plan of the coming round. */
    Plan plan() {
        if (plan == null) {
            throw new IllegalStateException("the exchange is over; there are no more rounds");
        }
        return plan;
    }

    /** How a side's candidates are divided in the coming round. */
    Partition partition(Side side) {
        return plan().partition(state, side);
    }

    /** The rounds for which the plan stays, unless a side finishes. */
    long hold() {
        return hold;
    }

    /** Counts rounds that were played within the hold, and in which no side finished. */
    void skip(int played, int newState) {
        state = newState;
        rounds += played;
        hold -= played;
    }

    void endRound(int moveA, int moveB) {
        skip(1, channel.next(state, moveA, moveB));
        if (a.finished() && b.finished()) {
            plan = null;
        } else if (hold == 0 || (bothSending && (a.finished() || b.finished()))) {
            memory = rule.remember(this, moveA, moveB);
            choosePlan();
        }
    }

    private void choosePlan() {
        Plan chosen = rule.plan(this);
        if (!chosen.channel().equals(channel)) {
            throw new IllegalStateException("the rule gave a plan for " + chosen.channel() + ", not for " + channel);
        }
        plan = chosen;
        hold = Math.max(1, rule.holdFor(this));
        bothSending = !a.finished() && !b.finished();
    }

    /** The error for a move whose part is empty in the coming round. */
    ImpossibleMoveException impossible(Side mover, int move) {
        List<String> names = channel.moves(mover);
        StringJoiner possible = new StringJoiner(" or ");
        for (int other = 0; other < names.size(); other++) {
            if (left(mover).interval().share(partition(mover), other) > 0) {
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
        return a.interval().excessOver(b.interval()) >= 0 ? Side.A : Side.B;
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
