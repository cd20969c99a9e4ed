package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.words.Phrase;
import dev.deuce.core.game.internal.DepthFirstSolver;
import dev.deuce.core.game.internal.Graph;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.RetrogradeSolver;
import dev.deuce.core.game.internal.Scores;
import dev.deuce.core.game.internal.TooManyMovesException;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Chooses how to solve a game: to the horizon that a question needs, or else whole, or else, if that is too large, by
 * iterative deepening for as long as it fits. All calls of one solver share its budgets of moves, which bound the time.
 */
public final class HeapSolver {
    /** From this many starts on, the whole game is likely to need less memory than a horizon does. */
    private static final int MANY_STARTS = 1_000_000;

    private static final int FIRST_HORIZON = 2;
    /** The usual exam questions look this far, so horizons up to it get the full limits, and later ones small ones. */
    private static final int USUAL_HORIZON = 4;

    private static final int LAST_HORIZON = 4096;
    private static final int DEEPENING_POSITIONS = 1 << 21;

    /** A solved graph, with the numbers of its starts. */
    public record Solved(HeapGraph graph, Ints starts, Scores scores) {
        /** The score of a position so many plies from a start; undecided unless it is exact. */
        public int score(int node, int depth) {
            int score = scores.of(node);
            return Scores.plies(score) <= scores.horizon() - depth ? score : Scores.UNDECIDED;
        }
    }

    /** The message of the first limit that kept a game from being solved whole. */
    public Optional<Phrase> limitReached = Optional.empty();

    private final Rules game;
    private final int positions;
    private final MoveBudget whole;
    private final MoveBudget shallow;
    private final MoveBudget deepening;

    /** @param startHeaps the heaps of all starts together */
    public HeapSolver(Rules game, SolverLimits limits, long startHeaps) {
        this.game = game;
        positions = limits.positions();
        // Any scan that is accepted may at least try every move from each of its starts.
        long moves = Math.min(
                SolverLimits.FULL.moves(),
                Math.max(limits.moves(), 3 * startHeaps * game.moves().size()));
        whole = new MoveBudget(moves);
        shallow = new MoveBudget(moves);
        deepening = new MoveBudget(limits.deepeningMoves());
    }

    /** Decides all that ends within so many plies of the starts {@code 0} to {@code count - 1}, or as much as it can. */
    public Solved solve(IntFunction<Scope> starts, int count, int plies) {
        if (plies < Scores.NO_HORIZON && count < MANY_STARTS) {
            try {
                return attempt(starts, count, plies, shallow, positions);
            } catch (GameTooLargeException e) {
                // A search to a horizon keeps every move in memory, so the whole game may fit even though this did not.
            }
        }
        try {
            return attempt(starts, count, Scores.NO_HORIZON, whole, positions);
        } catch (GameTooLargeException e) {
            limitReached = limitReached.or(() -> Optional.of(Phrase.of(e)));
            return deepen(starts, count, plies).orElseThrow(() -> e);
        }
    }

    /** Returns what a score means; nothing if it is undecided within a horizon. */
    public static Optional<Value> value(int score, int horizon) {
        if (score == Scores.UNDECIDED) {
            return horizon == Scores.NO_HORIZON ? Optional.of(Value.DRAW) : Optional.empty();
        }
        return Optional.of(new Value(score > 0 ? Result.WIN : Result.LOSS, Scores.plies(score)));
    }

    /** Turns a lack of memory into a refusal. That is safe because all that the step allocates is garbage afterwards. */
    public static <T> T withinMemory(Supplier<T> step) {
        try {
            return step.get();
        } catch (TooManyMovesException e) {
            throw Phrase.of(
                            "the game is too large: it has more than %s moves to keep in memory",
                            "игра слишком велика: в памяти пришлось бы держать больше %s ходов", Graph.MAX_STORED_MOVES)
                    .tooLarge();
        } catch (OutOfMemoryError e) {
            throw Phrase.of(
                            "the game is too large for the memory that Java may use (its option -Xmx gives more)",
                            "игре не хватает памяти, доступной Java (её увеличивает параметр -Xmx)")
                    .tooLarge();
        }
    }

    private Optional<Solved> deepen(IntFunction<Scope> starts, int count, int plies) {
        Solved best = null;
        try {
            for (int horizon = FIRST_HORIZON; horizon <= LAST_HORIZON; horizon += horizon / 2) {
                best = horizon <= USUAL_HORIZON
                        ? attempt(starts, count, horizon, shallow, positions)
                        : attempt(starts, count, horizon, deepening, DEEPENING_POSITIONS);
                if (best.scores().horizon() >= plies) {
                    break;
                }
            }
        } catch (GameTooLargeException again) {
            // The result is that of the last horizon that fitted.
        }
        return Optional.ofNullable(best);
    }

    private Solved attempt(IntFunction<Scope> starts, int count, int horizon, MoveBudget budget, int mostPositions) {
        return withinMemory(() -> {
            HeapGraph graph = new HeapGraph(game, starts.apply(0), mostPositions);
            Ints nodes = new Ints();
            for (int i = 0; i < count; i++) {
                Scope start = starts.apply(i);
                nodes.add(game.allows(start) ? graph.number(start, 0) : HeapGraph.ENDED);
            }
            graph.generator.budget = budget;
            Optional<Scores> acyclic =
                    horizon == Scores.NO_HORIZON ? DepthFirstSolver.solve(graph, nodes) : Optional.empty();
            Scores scores = acyclic.orElseGet(() -> RetrogradeSolver.solve(graph, nodes, horizon));
            graph.generator.budget = MoveBudget.unlimited();
            return new Solved(graph, nodes, scores);
        });
    }
}
