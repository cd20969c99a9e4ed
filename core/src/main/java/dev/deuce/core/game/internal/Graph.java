package dev.deuce.core.game.internal;

/** A game whose positions have small numbers. */
public interface Graph {
    /** The most moves that a solver holds in memory. */
    int MAX_STORED_MOVES = 1 << 26;

    /** Appends the position after each legal move. */
    void expand(int node, Ints out);

    /** Tells whether a position has a legal move, without numbering where it leads. */
    boolean hasMove(int node);

    /** Returns the {@link Scores score} of a position without moves. */
    int ending(int node);
}
