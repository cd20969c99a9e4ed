package dev.deuce.core.game.heaps;

import dev.deuce.core.game.internal.Graph;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;

/** A heap game as the solvers see it. Every finished position has the number {@link #ENDED} or {@link #OVERSHOT}. */
final class HeapGraph implements Graph, MoveGenerator.Sink {
    static final int ENDED = 0;
    static final int OVERSHOT = 1;

    final MoveGenerator generator;
    private final PositionIndex index;
    private final Scope before;
    private Ints out = new Ints();

    HeapGraph(HeapGame game, Scope parameters, int mostPositions) {
        generator = new MoveGenerator(game, parameters);
        index = new PositionIndex(mostPositions);
        before = parameters.copy();
    }

    int number(Scope heaps, long history) {
        Position.State state = generator.state(heaps);
        return state == Position.State.RUNNING
                ? index.number(heaps, history)
                : state == Position.State.ENDED ? ENDED : OVERSHOT;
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
    public void accept(Move move, Scope after, long history) {
        out.add(number(after, history));
    }

    @Override
    public int ending(int node) {
        return node == OVERSHOT ? Scores.WON : Scores.LOST;
    }
}
