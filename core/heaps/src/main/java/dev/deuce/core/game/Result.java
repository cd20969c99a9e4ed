package dev.deuce.core.game;

/** How a game ends for the player to move, if both play their best. */
public enum Result {
    /** The player can force a win. */
    WIN,
    /** The opponent can force a win. */
    LOSS,
    /** Neither can force a win. */
    DRAW
}
