package dev.deuce.core.game;

/**
 * What a position is worth to the player to move.
 *
 * @param result who can force a win
 * @param plies the moves of both players until the end, if the winner hurries and the loser delays; 0 in a draw
 */
public record Value(Result result, int plies) {
    /** The value of a position in which neither player can force a win. */
    public static final Value DRAW = new Value(Result.DRAW, 0);

    /** Returns the value that a move to this position has for the player who makes it. */
    public Value onePlyEarlier() {
        return switch (result) {
            case WIN -> new Value(Result.LOSS, plies + 1);
            case LOSS -> new Value(Result.WIN, plies + 1);
            case DRAW -> this;
        };
    }
}
