package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.internal.Descent;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.Overflow;
import dev.deuce.core.game.internal.Retrograde;
import dev.deuce.core.game.internal.Scores;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Solves a game whole where it fits, and otherwise to a horizon. All runs of one search share its budgets of time. */
final class Search {
    /** From this many starts on, the whole game is likely to need less memory than a horizon does. */
    private static final int MANY_STARTS = 1_000_000;

    private static final int FIRST_HORIZON = 2;
    /** As far as the usual exam questions look, and so worth all the memory. */
    private static final int USUAL_HORIZON = 4;

    private static final int LAST_HORIZON = 4096;
    private static final int DEEPENING_POSITIONS = 1 << 21;
    private static final int DEEPENING_MOVES = 10_000_000;

    /**
     * The starts of one game.
     *
     * @param numbering numbers the starts in a graph
     */
    record Seeds(Scope parameters, int count, Function<HeapGraph, Ints> numbering) {}

    /**
     * What a run found.
     *
     * @param starts the numbers of the starts
     * @param obstacle why the run stopped short of the plies that were wanted, if it did
     */
    record Solved(HeapGraph graph, Ints starts, Scores scores, Optional<String> obstacle) {
        /** The score of a position so many plies from a start; undecided unless it is exact. */
        int score(int node, int depth) {
            int score = scores.of(node);
            return Scores.plies(score) <= scores.horizon() - depth ? score : Scores.UNDECIDED;
        }
    }

    private final HeapGame game;
    private final Budget whole = new Budget(Budget.MAX_TRIED);
    private final Budget shallow = new Budget(Budget.MAX_TRIED);
    private final Budget deepening = new Budget(DEEPENING_MOVES);

    Search(HeapGame game) {
        this.game = game;
    }

    /** Decides all that ends within so many plies, or as much as it can. */
    Solved run(Seeds seeds, int plies) {
        if (plies < Scores.NO_HORIZON && seeds.count() < MANY_STARTS) {
            try {
                return attempt(seeds, plies, shallow, PositionIndex.MAX_POSITIONS);
            } catch (GameTooLargeException e) {
                // A horizon keeps every move in memory, which the whole game may not need.
            }
        }
        try {
            return attempt(seeds, Scores.NO_HORIZON, whole, PositionIndex.MAX_POSITIONS);
        } catch (GameTooLargeException obstacle) {
            return deepen(seeds, plies, obstacle);
        }
    }

    static Optional<Value> value(int score, int horizon) {
        if (score == Scores.UNDECIDED) {
            return horizon == Scores.NO_HORIZON ? Optional.of(Value.DRAW) : Optional.empty();
        }
        return Optional.of(new Value(score > 0 ? Result.WIN : Result.LOSS, Scores.plies(score)));
    }

    /** Runs a step whose memory is all its own, so that running out of it harms nothing else. */
    static <T> T withinMemory(Supplier<T> step) {
        try {
            return step.get();
        } catch (Overflow e) {
            throw new GameTooLargeException(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw new GameTooLargeException("the game is too large for the "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB that Java may use (its option -Xmx gives more)");
        }
    }

    private Solved deepen(Seeds seeds, int plies, GameTooLargeException obstacle) {
        Solved best = null;
        try {
            for (int horizon = FIRST_HORIZON; horizon <= LAST_HORIZON; horizon += horizon / 2) {
                best = horizon <= USUAL_HORIZON
                        ? attempt(seeds, horizon, shallow, PositionIndex.MAX_POSITIONS)
                        : attempt(seeds, horizon, deepening, DEEPENING_POSITIONS);
                if (best.scores().horizon() >= plies) {
                    break;
                }
            }
        } catch (GameTooLargeException again) {
            // The last horizon that fitted stands.
        }
        if (best == null) {
            throw obstacle;
        }
        return new Solved(best.graph(), best.starts(), best.scores(), Optional.ofNullable(obstacle.getMessage()));
    }

    private Solved attempt(Seeds seeds, int horizon, Budget budget, int limit) {
        return withinMemory(() -> {
            HeapGraph graph = new HeapGraph(game, seeds.parameters(), budget, limit);
            Ints starts = seeds.numbering().apply(graph);
            Optional<Scores> acyclic = horizon == Scores.NO_HORIZON ? Descent.solve(graph, starts) : Optional.empty();
            Scores scores = acyclic.orElseGet(() -> Retrograde.solve(graph, starts, horizon));
            graph.solved();
            return new Solved(graph, starts, scores, Optional.empty());
        });
    }
}
