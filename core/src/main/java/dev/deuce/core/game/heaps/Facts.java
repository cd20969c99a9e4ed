package dev.deuce.core.game.heaps;

import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;
import java.util.Optional;

/** What is known of each start of a grid: its score and three flags. */
final class Facts {
    static final int RUNNING = 1;
    static final int BLUNDER = 2;
    static final int OVERSHOOT = 4;

    final int[] scores;
    final byte[] flags;
    int horizon = Scores.NO_HORIZON;
    Optional<String> obstacle = Optional.empty();

    private final Grid grid;

    /** Solves every start to so many plies, if it can. */
    Facts(Grid grid, int plies) {
        this.grid = grid;
        scores = new int[grid.size];
        flags = new byte[grid.size];
        Search search = new Search(grid.fit.game);
        int together = grid.fit.rulesVary ? 1 : grid.size;
        for (int first = 0; first < grid.size; first += together) {
            solve(search, first, together, Math.max(plies, StartSet.BLUNDER.plies));
        }
    }

    private void solve(Search search, int first, int count, int plies) {
        Scope scope = grid.place(first, new Scope(grid.fit.starts.heapCount()));
        Search.Seeds seeds = new Search.Seeds(scope, count, graph -> {
            Ints nodes = new Ints();
            for (int index = first; index < first + count; index++) {
                nodes.add(grid.place(index, scope).hasNegativeHeap() ? HeapGraph.ENDED : graph.number(scope, 0));
            }
            return nodes;
        });
        Search.Solved solved = search.run(seeds, plies);
        horizon = Math.min(horizon, solved.scores().horizon());
        obstacle = obstacle.or(solved::obstacle);
        Ints successors = new Ints();
        for (int i = 0; i < count; i++) {
            int node = solved.starts().get(i);
            if (node >= PositionIndex.FIRST) {
                scores[first + i] = solved.score(node, 0);
                solved.graph().expand(node, successors);
                flags[first + i] = (byte) flagsOf(successors, solved.scores());
            }
        }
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
