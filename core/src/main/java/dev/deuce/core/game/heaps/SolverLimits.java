package dev.deuce.core.game.heaps;

/**
 * How much work a game may take before it is refused. The limits are counts, so every machine refuses the same games.
 *
 * @param moves the most moves tried in solving the game whole, and again in looking as far as the exam asks
 * @param deepeningMoves the most moves tried in looking further than that
 */
record SolverLimits(int starts, long moves, int positions, long deepeningMoves) {
    static final SolverLimits FULL =
            new SolverLimits(StartGrid.MAX_STARTS, 250_000_000, PositionIndex.MAX_POSITIONS, 10_000_000);

    /** Some seconds in a browser. */
    static final SolverLimits QUICK = new SolverLimits(2_000_000, 2_500_000, 1 << 23, 300_000);

    /** Any scan that is accepted may at least try every move from each of its starts. */
    long movesFor(CheckedGame checked, int startCount) {
        long firstMoves = (long) startCount * checked.game.moves.size() * checked.starts.heapCount();
        return Math.min(FULL.moves, Math.max(moves, 3 * firstMoves));
    }
}
