package dev.deuce.core.coding;

import dev.deuce.core.channel.Side;

/**
 * An exchange as an onlooker sees it, who knows the protocol and the moves but neither message. Each side has a set of
 * candidate messages that agree with the moves so far, and each round divides it among the side's moves. Searches and
 * estimates explore transcripts through this view. A walk is not safe to share between threads.
 */
public interface Walk {
    /** Returns the state of the channel. */
    int state();

    /** Returns the number of rounds played. */
    long rounds();

    /** Tells whether the exchange is over. */
    boolean done();

    /** Returns log2 of the number of a side's candidates. */
    double bitsLeft(Side side);

    /**
     * Returns the fraction of a side's candidates that play a move in the coming round. It is exactly 0 if none does.
     *
     * @throws IllegalStateException if the walk is done
     */
    double share(Side side, int move);

    /**
     * Plays a round.
     *
     * @throws IllegalStateException if the walk is done
     * @throws ImpossibleMoveException if a move has no share
     */
    void advance(int moveA, int moveB);

    /** Returns an independent copy, in time that does not depend on the lengths. */
    Walk fork();

    /** Returns one of a side's candidates. Once the walk is done, it is the only message behind the transcript. */
    Bits message(Side side);
}
