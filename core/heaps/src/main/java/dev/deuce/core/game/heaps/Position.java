package dev.deuce.core.game.heaps;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.solver.HeapSolver;
import dev.deuce.core.game.heaps.solver.MoveGenerator;
import dev.deuce.core.game.heaps.solver.Rules;
import dev.deuce.core.game.heaps.words.Phrase;
import dev.deuce.core.game.internal.Scores;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A position of a solved game, from which its moves can be followed. Two positions of one game are equal if they have the
 * same heaps and the same moves are spent or barred. The positions of one game are not safe to share between threads.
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

    private final HeapSolver.Solved solved;
    private final Scope heaps;
    private final long history;
    private final int depth;
    private final Optional<Move> lastMove;
    private final String lastChange;

    private Position(
            HeapSolver.Solved solved,
            Scope heaps,
            long history,
            int depth,
            Optional<Move> lastMove,
            String lastChange) {
        this.solved = solved;
        this.heaps = heaps.copy();
        this.history = history;
        this.depth = depth;
        this.lastMove = lastMove;
        this.lastChange = lastChange;
    }

    static Position start(CheckedGame checked, List<Long> parameters) {
        Scope scope = checked.start(parameters);
        Rules rules = checked.game.rules();
        if (!new MoveGenerator(rules, scope).isStart(scope)) {
            throw checked.whyNoStart(scope).invalid();
        }
        HeapSolver solver = new HeapSolver(rules, checked.game.limits, scope.heaps);
        HeapSolver.Solved solved = solver.solve(only -> scope, 1, Scores.NO_HORIZON);
        Position start = new Position(solved, scope, 0, 0, Optional.empty(), "");
        if (start.value().isEmpty()) {
            throw Phrase.of(
                            "%s, and nobody can force a win within the %s plies that could be searched",
                            "%s, а на просмотренной глубине (полуходов: %s) выигрышной стратегии ни у кого нет",
                            solver.limitReached.orElseThrow(),
                            solved.scores().horizon())
                    .tooLarge();
        }
        return start;
    }

    /** Returns the sizes of the heaps. */
    public List<Long> heaps() {
        return heaps.heapList();
    }

    /** Returns whether the game goes on. */
    public State state() {
        MoveGenerator generator = solved.graph().generator;
        return generator.overshot(heaps) ? State.OVERSHOT : generator.ended(heaps) ? State.ENDED : State.RUNNING;
    }

    /** Returns the kind of move that led here; nothing at the start. */
    public Optional<Move> lastMove() {
        return lastMove;
    }

    /**
     * Returns what the last move did: {@code +2}, {@code ×3} or {@code ÷2}, or {@code (-3, -3)} if it changed several
     * heaps. It is empty at the start and after a pass.
     */
    public String lastChange() {
        return lastChange;
    }

    /**
     * Returns the value for the player to move. It is unknown only in a game that is too large to solve whole, and never
     * at the start or after a winner's best move or a loser's reply.
     */
    public Optional<Value> value() {
        return HeapSolver.value(
                solved.score(solved.graph().number(heaps, history), depth),
                solved.scores().horizon());
    }

    /** Returns the distinct positions after a legal move, by the sizes of their heaps. */
    public List<Position> moves() {
        Set<Position> next = new LinkedHashSet<>();
        if (state() == State.RUNNING) {
            Scope before = heaps.copy();
            MoveGenerator.Sink sink = (move, after, later) -> next.add(new Position(
                    solved,
                    after,
                    later,
                    depth + 1,
                    Optional.of((Move) move.source()),
                    HeapChange.of(move, before, after)));
            solved.graph().generator.generate(before, history, sink);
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
                && solved.graph().equals(that.solved.graph())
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
        return heaps.heapText();
    }
}
