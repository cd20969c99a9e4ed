package dev.deuce.core.game.internal;

/**
 * Retrograde analysis, as in Thompson, "Retrograde analysis of certain endgames" (1986). It finds the positions breadth
 * first and records their predecessors. Then it works back from the ends in order of distance: a position is won if a
 * move leads to a loss, and lost once all lead to wins. The rest are drawn. Time and memory are linear in the moves.
 */
public final class RetrogradeSolver {
    private final Ints scores = new Ints();
    // One more than the moves that are not yet known to lose; 0 for a position not yet seen.
    private final Ints openMoves = new Ints();
    // The moves into a position are a linked list. An entry is two ints, the source and a link to the previous entry;
    // a link is the index just past an entry, or 0 for none.
    private final Ints lastMoveInto = new Ints();
    private final Ints moves = new Ints();
    private final Ints decided = new Ints();

    private RetrogradeSolver() {}

    /** Solves what lies within so many plies of the starts. */
    public static Scores solve(Graph graph, Ints starts, int horizon) {
        RetrogradeSolver analysis = new RetrogradeSolver();
        boolean complete = analysis.explore(graph, starts, horizon);
        analysis.propagateBackwards();
        return new Scores(analysis.scores, complete ? Scores.NO_HORIZON : horizon);
    }

    private boolean explore(Graph graph, Ints starts, int horizon) {
        Ints layer = new Ints();
        for (int i = 0; i < starts.size(); i++) {
            discover(starts.get(i), layer);
        }
        Ints next = new Ints();
        Ints successors = new Ints();
        for (int depth = 0; depth < horizon && layer.size() > 0; depth++) {
            while (layer.size() > 0) {
                int node = layer.pop();
                graph.expand(node, successors);
                openMoves.set(node, 1 + successors.size());
                if (successors.size() == 0) {
                    decide(node, graph.ending(node));
                }
                while (successors.size() > 0) {
                    addPredecessor(node, discover(successors.pop(), next));
                }
            }
            Ints emptied = layer;
            layer = next;
            next = emptied;
        }
        return decideEnds(graph, layer);
    }

    /** Decides the positions of the last layer that have no move, and tells whether that is all of them. */
    private boolean decideEnds(Graph graph, Ints layer) {
        boolean all = true;
        while (layer.size() > 0) {
            int node = layer.pop();
            if (graph.hasMove(node)) {
                all = false;
            } else {
                decide(node, graph.ending(node));
            }
        }
        return all;
    }

    private int discover(int node, Ints layer) {
        if (openMoves.get(node) == 0) {
            openMoves.set(node, 1);
            layer.add(node);
        }
        return node;
    }

    private void addPredecessor(int from, int to) {
        if (moves.size() / 2 == Graph.MAX_STORED_MOVES) {
            throw new TooManyMovesException();
        }
        moves.add(from);
        moves.add(lastMoveInto.get(to));
        lastMoveInto.set(to, moves.size());
    }

    private void propagateBackwards() {
        for (int i = 0; i < decided.size(); i++) {
            int node = decided.get(i);
            int score = Scores.onePlyEarlier(scores.get(node));
            for (int end = lastMoveInto.get(node); end > 0; end = moves.get(end - 1)) {
                int from = moves.get(end - 2);
                if (scores.get(from) == Scores.UNDECIDED) {
                    openMoves.set(from, openMoves.get(from) - 1);
                    if (score > 0 || openMoves.get(from) == 1) {
                        decide(from, score);
                    }
                }
            }
        }
    }

    private void decide(int node, int score) {
        if (score != Scores.UNDECIDED) {
            scores.set(node, score);
            decided.add(node);
        }
    }
}
