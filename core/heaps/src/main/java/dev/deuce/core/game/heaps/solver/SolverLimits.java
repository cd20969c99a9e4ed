package dev.deuce.core.game.heaps.solver;

/**
 * How much work a game may take before it is refused. The limits are counts, so every machine refuses the same games.
 *
 * @param moves the most moves tried in solving the game whole, and again in looking as far as the exam asks
 * @param deepeningMoves the most moves tried in looking further than that
 */
public record SolverLimits(int starts, long moves, int positions, long deepeningMoves) {
    public static final SolverLimits FULL =
            new SolverLimits(30_000_000, 250_000_000, PositionIndex.MAX_POSITIONS, 10_000_000);

    /** Some seconds in a browser. */
    public static final SolverLimits QUICK = new SolverLimits(2_000_000, 2_500_000, 1 << 23, 300_000);
}
