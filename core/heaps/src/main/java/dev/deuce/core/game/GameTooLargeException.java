package dev.deuce.core.game;

/** Says that a game has more positions or moves, or larger numbers, than a solver takes. */
public final class GameTooLargeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes a message that names the limit. */
    public GameTooLargeException(String message) {
        super(message);
    }
}
