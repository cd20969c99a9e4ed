package dev.deuce.core.game;

import java.util.List;

/**
 * The rules of a game in which two players move in turn and nothing is hidden or left to chance.
 *
 * @param <P> an immutable position with {@code equals} and {@code hashCode}, as the player to move sees it; if the
 *     players have different moves, it must say whose turn it is
 */
@FunctionalInterface
public interface Game<P> {
    /** Returns the position after each legal move, or none if the game is over. */
    List<P> moves(P position);

    /** Returns the result for the player to move in a position without moves. By default that player has lost. */
    default Result ending(P position) {
        return Result.LOSS;
    }
}
