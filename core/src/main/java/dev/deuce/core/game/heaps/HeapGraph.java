package dev.deuce.core.game.heaps;

import dev.deuce.core.game.internal.Graph;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;

/** A heap game as the solvers see it. All finished positions share two numbers. */
final class HeapGraph implements Graph, Mover.Sink {
    static final int ENDED = 0;
    static final int OVERSHOT = 1;

    private final Budget budget;
    private final Mover mover;
    private final PositionIndex index;
    private final Scope before;
    private boolean solved;
    private Ints out = new Ints();

    HeapGraph(HeapGame game, Scope parameters, Budget budget, int limit) {
        mover = new Mover(game, parameters, this::charge);
        this.budget = budget;
        index = new PositionIndex(limit);
        before = parameters.copy();
    }

    int number(Scope heaps, long history) {
        Position.State state = mover.state(heaps);
        return state == Position.State.RUNNING
                ? index.number(heaps, history)
                : state == Position.State.ENDED ? ENDED : OVERSHOT;
    }

    @Override
    public void expand(int node, Ints successors) {
        if (node >= PositionIndex.FIRST) {
            out = successors;
            mover.generate(before, index.read(node, before), this);
        }
    }

    @Override
    public boolean hasMove(int node) {
        return node >= PositionIndex.FIRST && mover.hasMove(before, index.read(node, before));
    }

    /** Ends the counting of moves, so that those of the starts can be looked at again. */
    void solved() {
        solved = true;
    }

    private void charge(long moves) {
        if (!solved) {
            budget.spend(moves);
        }
    }

    @Override
    public void accept(Move move, Scope after, long history) {
        out.add(number(after, history));
    }

    @Override
    public int ending(int node) {
        return node == OVERSHOT ? Scores.WON : Scores.LOST;
    }
}
