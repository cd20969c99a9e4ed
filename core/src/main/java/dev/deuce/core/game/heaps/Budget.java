package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;

/** Counts the moves tried for one question, which bounds its time. */
final class Budget {
    static final long MAX_TRIED = 250_000_000;

    private final long limit;
    private long tried;

    Budget(long limit) {
        this.limit = limit;
    }

    void spend(long moves) {
        if (moves > limit - tried) {
            throw new GameTooLargeException("the game is too large: it has more than " + limit + " moves to try");
        }
        tried += moves;
    }
}
