package dev.deuce.codings.split;

import dev.deuce.codings.interval.Partition;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.internal.transcript.PublicMoves;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Split} for each state of a channel, checked so that none can produce a forbidden pair. It is immutable. On
 * its own, a plan is the rule that plays it from start to end.
 */
public final class Plan implements SplitRule {
    private final Channel channel;
    private final @Nullable Split[] splits;
    // Made when first played: of the many plans that a rule may have, an exchange uses few.
    private @Nullable FlatPlanTable tableOfA;
    private @Nullable FlatPlanTable tableOfB;

    private Plan(Channel channel, IntFunction<Split> splitOfState) {
        this.channel = channel;
        splits = new Split[channel.states().size()];
        for (int state = 0; state < splits.length; state++) {
            if (channel.successors(state).length > 0) {
                splits[state] = checked(channel, state, splitOfState.apply(state));
            }
        }
    }

    /**
     * Returns the plan with the given split in each state. States that allow no pair of moves are not asked for; in
     * others that the rule never reaches, {@link Split#still} will do.
     *
     * @throws IllegalArgumentException if a split could produce a forbidden pair, or names a move too many, or
     *     the channel hides moves
     */
    public static Plan of(Channel channel, IntFunction<Split> splitOfState) {
        PublicMoves.requireForCoding(channel);
        return new Plan(channel, splitOfState);
    }

    /**
     * Returns the split of a state.
     *
     * @throws IllegalArgumentException if the state allows no pair of moves
     */
    public Split split(int state) {
        Split split = splits[state];
        if (split == null) {
            throw new IllegalArgumentException("nothing can be played in state number " + state);
        }
        return split;
    }

    @Override
    public Plan plan(Situation now) {
        return this;
    }

    @Override
    public long holdFor(Situation now) {
        return Long.MAX_VALUE;
    }

    Channel channel() {
        return channel;
    }

    Partition partition(int state, Side side) {
        return split(state).weights(side).partition();
    }

    /** Two threads may both make the table, which is harmless: its fields are final, and the copies equal. */
    FlatPlanTable flatTable(Side side) {
        FlatPlanTable table = side == Side.A ? tableOfA : tableOfB;
        if (table == null) {
            table = FlatPlanTable.of(this, side);
            if (side == Side.A) {
                tableOfA = table;
            } else {
                tableOfB = table;
            }
        }
        return table;
    }

    private static Split checked(Channel channel, int state, Split split) {
        for (Side side : Side.values()) {
            int moves = channel.moves(side).size();
            if (split.weights(side).lastMove() >= moves) {
                throw new IllegalArgumentException(
                        "the weights " + split.weights(side) + " name more than the " + moves + " moves of " + side);
            }
        }
        for (int moveA = split.a().lastMove(); moveA >= 0; moveA--) {
            for (int moveB = split.b().lastMove(); moveB >= 0; moveB--) {
                if (split.a().weight(moveA) > 0
                        && split.b().weight(moveB) > 0
                        && channel.next(state, moveA, moveB) == Channel.FORBIDDEN) {
                    throw new IllegalArgumentException(
                            "in state '" + channel.states().get(state)
                                    + "' the split could produce the forbidden pair "
                                    + channel.moves(Side.A).get(moveA) + ", "
                                    + channel.moves(Side.B).get(moveB));
                }
            }
        }
        return split;
    }
}
