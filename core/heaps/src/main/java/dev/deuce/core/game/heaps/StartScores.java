package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.solver.HeapGraph;
import dev.deuce.core.game.heaps.solver.HeapSolver;
import dev.deuce.core.game.heaps.solver.PositionIndex;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;

/** The score of each start of a grid, and flags: the game is not over, and some first move blunders or overshoots. */
final class StartScores {
    static final int RUNNING = 1;
    static final int BLUNDER = 2;
    static final int OVERSHOOT = 4;

    // A set that was told how to count adds one of these to a start's flags.
    static final int OWN_MOVES = 8;
    static final int PLIES = 16;

    final int[] scores;
    final byte[] flags;
    int horizon = Scores.NO_HORIZON;
    boolean reachedEnd;

    final HeapSolver solver;

    /** Solves every start to so many plies, if it can. */
    StartScores(StartGrid grid, int plies) {
        scores = new int[grid.size];
        flags = new byte[grid.size];
        solver = new HeapSolver(
                grid.checked.game.rules(),
                grid.checked.game.limits,
                (long) grid.size * grid.checked.starts.heapCount());
        Scope scope = new Scope(grid.checked.starts.heapCount());
        int together = grid.checked.rulesVary ? 1 : grid.size;
        // The flag for a blunder needs a search of its own depth, whatever is asked.
        int depth = Math.max(plies, StartSet.BLUNDER.plies(grid.checked.game));
        for (int index = 0; index < grid.size; index += together) {
            int first = index;
            record(solver.solve(i -> grid.setStart(first + i, scope), together, depth), first);
        }
    }

    private void record(HeapSolver.Solved solved, int first) {
        horizon = Math.min(horizon, solved.scores().horizon());
        Ints successors = new Ints();
        for (int i = 0; i < solved.starts().size(); i++) {
            int node = solved.starts().get(i);
            if (node >= PositionIndex.FIRST) {
                scores[first + i] = solved.score(node, 0);
                solved.graph().expand(node, successors);
                flags[first + i] = (byte) flagsOf(successors, solved.scores());
            }
        }
        reachedEnd |= solved.graph().reachedEnd;
    }

    private static int flagsOf(Ints successors, Scores scores) {
        int flags = RUNNING;
        while (successors.size() > 0) {
            int next = successors.pop();
            flags |= next == HeapGraph.OVERSHOT ? OVERSHOOT : scores.of(next) == Scores.WON - 1 ? BLUNDER : 0;
        }
        return flags;
    }
}
