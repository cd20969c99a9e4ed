package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.heaps.words.Phrase;

/** Bounds the time of a search by counting the moves that it tries. */
public final class MoveBudget {
    private final long limit;
    private long tried;

    public MoveBudget(long limit) {
        this.limit = limit;
    }

    public static MoveBudget unlimited() {
        return new MoveBudget(Long.MAX_VALUE);
    }

    void spend(long moves) {
        if (moves > limit - tried) {
            throw Phrase.of(
                            "the game is too large: it has more than %s moves to try",
                            "игра слишком велика: пришлось бы перебрать больше %s ходов", limit)
                    .tooLarge();
        }
        tried += moves;
    }
}
