package dev.deuce.core.coding;

/**
 * Says that a player was shown a move that its peer could not have made, whatever the peer's message, or at the end
 * that it cannot decode the moves that it heard.
 */
public final class ImpossibleMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Reports the move, with the round and what was possible if they are known. */
    public ImpossibleMoveException(String message) {
        super(message);
    }
}
