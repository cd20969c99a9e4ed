package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Scores;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position of a solved game, and the way to those that follow it. Two positions of one game are equal if the same moves
 * are open in them for the rest of it. The positions of one game are not safe to share between threads.
 */
public final class Position {
    /** Whether the game goes on. A position in which the player to move has no legal move still counts as running. */
    public enum State {
        /** Neither the end condition nor the overshoot condition holds. */
        RUNNING,
        /** The last move has won. */
        ENDED,
        /** The last move has lost. */
        OVERSHOT
    }

    private final Search.Solved solved;
    private final Mover mover;
    private final Scope heaps;
    private final long history;
    private final int depth;
    private final Optional<Move> lastMove;

    private Position(Search.Solved solved, Mover mover, Scope heaps, long history, int depth, Optional<Move> lastMove) {
        this.solved = solved;
        this.mover = mover;
        this.heaps = heaps.copy();
        this.history = history;
        this.depth = depth;
        this.lastMove = lastMove;
    }

    static Position start(Fit fit, List<Long> parameters) {
        if (parameters.size() != fit.parameters.size()) {
            throw new IllegalArgumentException(
                    "this game has " + fit.parameters.size() + " parameters, not " + parameters.size());
        }
        Scope scope = new Scope(fit.starts.heapCount());
        for (int i = 0; i < parameters.size(); i++) {
            scope.setParameter(fit.parameters.get(i), parameters.get(i));
        }
        fit.place(scope);
        Mover mover = new Mover(fit.game, scope);
        if (!mover.isStart(scope)) {
            throw new IllegalArgumentException((scope.hasNegativeHeap() ? "a heap is negative" : "the game is over")
                    + " at the start " + scope.heapList());
        }
        Search.Seeds seeds = new Search.Seeds(scope, 1, graph -> {
            Ints start = new Ints();
            start.add(graph.number(scope, 0));
            return start;
        });
        Search.Solved solved = new Search(fit.game).run(seeds, Scores.NO_HORIZON);
        Position start = new Position(solved, mover, scope, 0, 0, Optional.empty());
        if (start.value().isEmpty()) {
            throw new GameTooLargeException(solved.obstacle().orElseThrow() + ", and nobody can force a win within the "
                    + solved.scores().horizon() + " plies that could be searched");
        }
        return start;
    }

    /** Returns the sizes of the heaps. */
    public List<Long> heaps() {
        return heaps.heapList();
    }

    /** Returns whether the game goes on. */
    public State state() {
        return mover.state(heaps);
    }

    /** Returns the kind of move that led here; nothing at the start. */
    public Optional<Move> lastMove() {
        return lastMove;
    }

    /**
     * Returns the value for the player to move. It is unknown only in a game that is too large to solve whole, and never
     * at the start or after a winner's best move or a loser's reply.
     */
    public Optional<Value> value() {
        return Search.value(
                solved.score(solved.graph().number(heaps, history), depth),
                solved.scores().horizon());
    }

    /** Returns the distinct positions after a legal move, by the sizes of their heaps. */
    public List<Position> moves() {
        Set<Position> next = new LinkedHashSet<>();
        if (state() == State.RUNNING) {
            mover.generate(
                    heaps,
                    history,
                    (move, after, later) ->
                            next.add(new Position(solved, mover, after, later, depth + 1, Optional.of(move))));
        }
        return next.stream()
                .sorted(Comparator.<Position>comparingLong(each -> each.heaps.a)
                        .thenComparingLong(each -> each.heaps.b)
                        .thenComparingLong(each -> each.heaps.c))
                .toList();
    }

    /** Returns the moves that are known to give the mover a result, however slowly. */
    public List<Position> movesTo(Result result) {
        return moves().stream()
                .filter(next -> next.value()
                        .filter(value -> value.onePlyEarlier().result() == result)
                        .isPresent())
                .toList();
    }

    /** Returns the fastest wins, all moves that keep a draw, or the slowest losses; none if the value is unknown. */
    public List<Position> bestMoves() {
        Optional<Value> own = value();
        return moves().stream()
                .filter(next -> own.isPresent()
                        && next.value().map(Value::onePlyEarlier).equals(own))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && mover.equals(that.mover)
                && history == that.history
                && heaps().equals(that.heaps());
    }

    @Override
    public int hashCode() {
        return Long.hashCode((heaps.a * 1_000_003 + heaps.b) * 1_000_003 + heaps.c + 31 * history);
    }

    /** Returns the heaps, as {@code 7} or {@code (7, 31)}. */
    @Override
    public String toString() {
        String sizes = heaps().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return heaps.heaps == 1 ? sizes : "(" + sizes + ")";
    }
}
