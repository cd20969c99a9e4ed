package dev.deuce.core.game.internal;

/**
 * The values of numbered positions. A score is positive for a win and negative for a loss, and shrinks by one with each
 * ply to the end, so the best move is the one with the largest score.
 *
 * @param horizon the plies from a start that were searched; only what ends within them is exact
 */
public record Scores(Ints byNode, int horizon) {
    /** The horizon of a complete search. */
    public static final int NO_HORIZON = Integer.MAX_VALUE;
    /** The score of a player who has already won. */
    public static final int WON = 1 << 30;
    /** The score of a player who has already lost. */
    public static final int LOST = -WON;
    /** The score of a draw, and of whatever is not decided within the horizon. */
    public static final int UNDECIDED = 0;

    /** Returns the score of a position. */
    public int of(int node) {
        return byNode.get(node);
    }

    /** Returns the plies to the end of a win or a loss. */
    public static int plies(int score) {
        return WON - Math.abs(score);
    }

    /** Returns what a move to a position of some score is worth to the mover. */
    public static int onePlyEarlier(int score) {
        return Integer.signum(score) - score;
    }
}
