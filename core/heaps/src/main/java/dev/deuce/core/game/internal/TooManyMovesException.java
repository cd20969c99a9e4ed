package dev.deuce.core.game.internal;

/** Says that a solver needs more than {@link Graph#MAX_STORED_MOVES}. Callers turn it into the exception of the API. */
public final class TooManyMovesException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooManyMovesException() {
        super("the game is too large: it has more than " + Graph.MAX_STORED_MOVES + " moves to keep in memory");
    }
}
