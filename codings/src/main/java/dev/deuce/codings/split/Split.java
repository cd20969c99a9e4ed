package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.List;

/** The weights of both sides for one state, checked so that no pair of moves they can produce is forbidden. */
public final class Split {
    private final Channel channel;
    private final int state;
    private final Weights a;
    private final Weights b;

    private Split(Channel channel, int state, Weights a, Weights b) {
        this.channel = channel;
        this.state = state;
        this.a = a;
        this.b = b;
    }

    /**
     * Returns the split with A's and B's weights.
     *
     * @throws IllegalArgumentException if the weights could produce a forbidden pair, or name a move too many
     */
    public static Split of(Channel channel, int state, Weights a, Weights b) {
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        for (int moveA = 0; moveA < movesA.size(); moveA++) {
            for (int moveB = 0; moveB < movesB.size(); moveB++) {
                if (a.weight(moveA) > 0
                        && b.weight(moveB) > 0
                        && channel.next(state, moveA, moveB) == Channel.FORBIDDEN) {
                    throw new IllegalArgumentException(
                            "in state '" + channel.states().get(state)
                                    + "' the split could produce the forbidden pair " + movesA.get(moveA) + ", "
                                    + movesB.get(moveB));
                }
            }
        }
        return new Split(channel, state, a.fittedTo(movesA.size()), b.fittedTo(movesB.size()));
    }

    /** Returns the split in which {@code side} has the weights {@code own}, for rules that treat both sides alike. */
    public static Split of(Channel channel, int state, Side side, Weights own, Weights peer) {
        return side == Side.A ? of(channel, state, own, peer) : of(channel, state, peer, own);
    }

    /** Returns a side's weights. */
    public Weights weights(Side side) {
        return side == Side.A ? a : b;
    }

    /** Refuses a split whose safety was checked for another place. */
    void requireMadeFor(Channel played, int current) {
        if (state != current || !channel.equals(played)) {
            throw madeForElsewhere(played, current);
        }
    }

    private IllegalStateException madeForElsewhere(Channel played, int current) {
        return new IllegalStateException("in state '" + played.states().get(current) + "' of " + played
                + " the rule gave a split made for state '" + channel.states().get(state) + "' of " + channel);
    }

    @Override
    public String toString() {
        return a + " x " + b;
    }
}
