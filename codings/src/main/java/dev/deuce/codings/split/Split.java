package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;

/**
 * How both sides divide their candidates in one state.
 *
 * @param a the weights of A's moves
 * @param b the weights of B's moves
 */
public record Split(Weights a, Weights b) {
    /** Returns the split in which {@code side} has the weights {@code own}, for rules that treat both sides alike. */
    public static Split of(Side side, Weights own, Weights peer) {
        return side == Side.A ? new Split(own, peer) : new Split(peer, own);
    }

    /**
     * Returns the split that plays the first allowed pair of a state and sends nothing.
     *
     * @throws IllegalArgumentException if the state allows no pair
     */
    public static Split still(Channel channel, int state) {
        for (int moveA = 0; moveA < channel.moves(Side.A).size(); moveA++) {
            for (int moveB = 0; moveB < channel.moves(Side.B).size(); moveB++) {
                if (channel.next(state, moveA, moveB) != Channel.FORBIDDEN) {
                    return new Split(Weights.evenly(moveA), Weights.evenly(moveB));
                }
            }
        }
        throw new IllegalArgumentException("the state '" + channel.states().get(state) + "' allows no pair of moves");
    }

    /** Returns a side's weights. */
    public Weights weights(Side side) {
        return side == Side.A ? a : b;
    }
}
