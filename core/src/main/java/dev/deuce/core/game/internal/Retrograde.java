package dev.deuce.core.game.internal;

/**
 * Retrograde analysis. It finds the positions breadth first and notes each move backwards. Then it works from the ends in
 * order of distance: a move to a loss wins, and a position is lost once its last move is known to lead to a win. What is
 * left over is drawn.
 */
public final class Retrograde {
    private final Ints scores = new Ints();
    // One more than the moves that are not yet known to lose; 0 for a position not yet seen.
    private final Ints hopes = new Ints();
    // A linked list of the moves into each position: pairs of a source and the end of the pair before.
    private final Ints lastMoveInto = new Ints();
    private final Ints moves = new Ints();
    private final Ints decided = new Ints();

    private Retrograde() {}

    /** Solves what lies within so many plies of the starts. */
    public static Scores solve(Graph graph, Ints starts, int horizon) {
        Retrograde analysis = new Retrograde();
        boolean complete = analysis.explore(graph, starts, horizon);
        analysis.workBack();
        return new Scores(analysis.scores, complete ? Scores.NO_HORIZON : horizon);
    }

    private boolean explore(Graph graph, Ints starts, int horizon) {
        Ints layer = new Ints();
        for (int i = 0; i < starts.size(); i++) {
            reach(starts.get(i), layer);
        }
        Ints next = new Ints();
        Ints successors = new Ints();
        for (int depth = 0; depth < horizon && layer.size() > 0; depth++) {
            while (layer.size() > 0) {
                int node = layer.pop();
                graph.expand(node, successors);
                hopes.set(node, 1 + successors.size());
                if (successors.size() == 0) {
                    decide(node, graph.ending(node));
                }
                while (successors.size() > 0) {
                    link(node, reach(successors.pop(), next));
                }
            }
            Ints emptied = layer;
            layer = next;
            next = emptied;
        }
        return endAtHorizon(graph, layer);
    }

    /** Having no move is an end too. Tells whether all of the last positions are ends. */
    private boolean endAtHorizon(Graph graph, Ints layer) {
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

    private int reach(int node, Ints layer) {
        if (hopes.get(node) == 0) {
            hopes.set(node, 1);
            layer.add(node);
        }
        return node;
    }

    private void link(int from, int to) {
        if (moves.size() / 2 == Graph.MAX_STORED_MOVES) {
            throw new Overflow(
                    "the game is too large: it has more than " + Graph.MAX_STORED_MOVES + " moves to keep in memory");
        }
        moves.add(from);
        moves.add(lastMoveInto.get(to));
        lastMoveInto.set(to, moves.size());
    }

    private void workBack() {
        for (int i = 0; i < decided.size(); i++) {
            int node = decided.get(i);
            int score = Scores.onePlyEarlier(scores.get(node));
            for (int end = lastMoveInto.get(node); end > 0; end = moves.get(end - 1)) {
                int from = moves.get(end - 2);
                if (scores.get(from) == Scores.UNDECIDED) {
                    hopes.set(from, hopes.get(from) - 1);
                    if (score > 0 || hopes.get(from) == 1) {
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
