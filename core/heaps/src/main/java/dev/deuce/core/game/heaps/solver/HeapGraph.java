package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.internal.Graph;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;

/** A heap game as the solvers see it. Every finished position has the number {@link #ENDED} or {@link #OVERSHOT}. */
public final class HeapGraph implements Graph, MoveGenerator.Sink {
    static final int ENDED = 0;
    public static final int OVERSHOT = 1;

    public final MoveGenerator generator;
    /** Whether some move so far has won by the condition that ends the game. */
    public boolean reachedEnd;

    private final PositionIndex index;
    private final Scope before;
    private Ints out = new Ints();

    public HeapGraph(Rules game, Scope parameters, int mostPositions) {
        generator = new MoveGenerator(game, parameters);
        index = new PositionIndex(mostPositions);
        before = parameters.copy();
    }

    public int number(Scope heaps, long history) {
        return generator.overshot(heaps) ? OVERSHOT : generator.ended(heaps) ? ENDED : index.number(heaps, history);
    }

    @Override
    public void expand(int node, Ints successors) {
        if (node >= PositionIndex.FIRST) {
            out = successors;
            generator.generate(before, index.read(node, before), this);
        }
    }

    @Override
    public boolean hasMove(int node) {
        return node >= PositionIndex.FIRST && generator.hasMove(before, index.read(node, before));
    }

    @Override
    public void accept(Rules.Kind move, Scope after, long history) {
        int node = number(after, history);
        reachedEnd |= node == ENDED;
        out.add(node);
    }

    @Override
    public int ending(int node) {
        return node == OVERSHOT ? Scores.WON : Scores.LOST;
    }
}
