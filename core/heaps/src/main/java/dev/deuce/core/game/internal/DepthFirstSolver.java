package dev.deuce.core.game.internal;

import java.util.Optional;

/**
 * Negamax by depth-first search with memoisation and an explicit stack, for games without draws. Time is linear in the
 * moves. Beside a score for each position it keeps only the moves along one path, so it is faster and smaller than
 * {@link RetrogradeSolver}, but it gives up at the first cycle.
 */
public final class DepthFirstSolver {
    private static final int ON_PATH = Integer.MIN_VALUE;

    /** The most replies that are looked at to choose the order of the starts. */
    private static final int MAX_LOOKAHEAD = 10_000;

    private DepthFirstSolver() {}

    /** Solves all that the starts lead to, unless a position can repeat. */
    public static Optional<Scores> solve(Graph graph, Ints starts) {
        Ints scores = new Ints();
        Ints stack = new Ints();
        int last = starts.size() - 1;
        // Beginning near the end of the game keeps the paths, and so the stack, short.
        boolean backwards = last > 0 && canEndInOneMove(graph, starts.get(last));
        for (int i = 0; i <= last; i++) {
            if (!search(graph, starts.get(backwards ? last - i : i), scores, stack)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Scores(scores, Scores.NO_HORIZON));
    }

    private static boolean canEndInOneMove(Graph graph, int node) {
        Ints moves = new Ints();
        graph.expand(node, moves);
        Ints replies = new Ints();
        while (moves.size() > 0 && replies.size() < MAX_LOOKAHEAD) {
            int before = replies.size();
            graph.expand(moves.pop(), replies);
            if (replies.size() == before) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns false at a cycle. For each position on the path the stack holds its parent's best score so far, its
     * parent's number as a negative {@code ~parent}, and then its successors that are still to be visited.
     */
    private static boolean search(Graph graph, int start, Ints scores, Ints stack) {
        int node = 0;
        int best = ON_PATH;
        stack.add(start);
        while (stack.size() > 0) {
            int top = stack.pop();
            if (top < 0) {
                int score = best == ON_PATH ? graph.ending(node) : best;
                scores.set(node, score);
                node = ~top;
                best = Math.max(stack.pop(), Scores.onePlyEarlier(score));
                continue;
            }
            int score = scores.get(top);
            if (score == ON_PATH) {
                return false;
            } else if (score != Scores.UNDECIDED) {
                best = Math.max(best, Scores.onePlyEarlier(score));
            } else if (stack.size() > 2 * Graph.MAX_STORED_MOVES) {
                throw new TooManyMovesException();
            } else {
                stack.add(best);
                stack.add(~node);
                node = top;
                best = ON_PATH;
                scores.set(node, ON_PATH);
                graph.expand(node, stack);
            }
        }
        return true;
    }
}
