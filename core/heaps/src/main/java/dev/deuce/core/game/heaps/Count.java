package dev.deuce.core.game.heaps;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;

/**
 * How {@code Wn} and {@code Ln} count. The two ways differ only where the loser's own move ends the game, which takes an
 * overshoot condition.
 */
public enum Count {
    /** The game is over by the winner's move {@code n}: {@code Wn} takes up to {@code 2n - 1} plies, {@code Ln} {@code 2n}. */
    PLIES,
    /** The winner makes {@code n} moves, and the loser may make one after them: one ply more. It is the default. */
    OWN_MOVES;

    /** Returns the {@code n} of the set {@code Wn} or {@code Ln} that holds the starts of a value; 0 for a draw. */
    public int turns(Value value) {
        return turns(value.result() == Result.WIN, value.plies());
    }

    int turns(boolean won, int plies) {
        return (plies + (won ? 1 : 0) + (this == PLIES ? 1 : 0)) / 2;
    }
}
