package dev.deuce.core.game.internal;

/** A game whose positions are numbered from 0, densely enough to index an array. */
public interface Graph {
    /** The most moves that a solver holds in memory. */
    int MAX_STORED_MOVES = 1 << 26;

    /** Appends the position after each legal move. */
    void expand(int node, Ints out);

    /** Tells whether a position at the horizon has a legal move. Answering true is safe: it stays undecided. */
    default boolean hasMove(int node) {
        return true;
    }

    /** Returns the {@link Scores score} of a position without moves. */
    int ending(int node);
}
