package dev.deuce.core.game;

import dev.deuce.core.game.internal.Graph;
import dev.deuce.core.game.internal.Ints;
import dev.deuce.core.game.internal.RetrogradeSolver;
import dev.deuce.core.game.internal.Scores;
import dev.deuce.core.game.internal.TooManyMovesException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The value of every position that can be reached from a start, found by retrograde analysis. It asks for the moves of
 * each position once and works back from the ends, so the length of a game is no limit and cycles give draws. Time and
 * memory are linear in the positions and moves. A solution is immutable.
 *
 * @param <P> the type of a position
 */
public final class Solution<P> {
    /** The most positions, unless another limit is given. */
    public static final int DEFAULT_LIMIT = 5_000_000;

    private final Map<P, Integer> numbers = new HashMap<>();
    private final List<P> positions = new ArrayList<>();
    private final List<int[]> successors = new ArrayList<>();
    private final Scores scores;

    private Solution(Game<P> game, Collection<? extends P> starts, int limit) {
        Ints first = new Ints();
        starts.forEach(start -> first.add(number(start, limit)));
        Graph graph = new Graph() {
            @Override
            public void expand(int node, Ints out) {
                int[] next = game.moves(positions.get(node)).stream()
                        .mapToInt(position -> number(position, limit))
                        .distinct()
                        .toArray();
                successors.set(node, next);
                Arrays.stream(next).forEach(out::add);
            }

            @Override
            public int ending(int node) {
                return switch (game.ending(positions.get(node))) {
                    case WIN -> Scores.WON;
                    case LOSS -> Scores.LOST;
                    case DRAW -> Scores.UNDECIDED;
                };
            }
        };
        scores = RetrogradeSolver.solve(graph, first, Scores.NO_HORIZON);
    }

    /**
     * Solves a game from one start.
     *
     * @throws GameTooLargeException past {@link #DEFAULT_LIMIT} positions or 2^26 moves
     */
    public static <P> Solution<P> of(Game<P> game, P start) {
        return of(game, List.of(start), DEFAULT_LIMIT);
    }

    /**
     * Solves a game from several starts.
     *
     * @throws GameTooLargeException past {@code limit} positions or 2^26 moves
     */
    public static <P> Solution<P> of(Game<P> game, Collection<? extends P> starts, int limit) {
        try {
            return new Solution<>(game, starts, limit);
        } catch (TooManyMovesException e) {
            throw new GameTooLargeException(String.valueOf(e.getMessage()));
        }
    }

    /**
     * Returns the value of a position.
     *
     * @throws IllegalArgumentException if it cannot be reached from a start
     */
    public Value value(P position) {
        int score = scores.of(numberOf(position));
        return score == Scores.UNDECIDED
                ? Value.DRAW
                : new Value(score > 0 ? Result.WIN : Result.LOSS, Scores.plies(score));
    }

    /**
     * Returns the positions after the best moves: the fastest wins, all that keep a draw, or the slowest losses.
     *
     * @throws IllegalArgumentException if the position cannot be reached from a start
     */
    public List<P> bestMoves(P position) {
        int node = numberOf(position);
        return Arrays.stream(successors.get(node))
                .filter(next -> Scores.onePlyEarlier(scores.of(next)) == scores.of(node))
                .mapToObj(positions::get)
                .toList();
    }

    private int numberOf(P position) {
        Integer number = numbers.get(position);
        if (number == null) {
            throw new IllegalArgumentException("the position " + position + " cannot be reached from a start");
        }
        return number;
    }

    private int number(P position, int limit) {
        return numbers.computeIfAbsent(position, fresh -> {
            if (positions.size() >= limit) {
                throw new GameTooLargeException("the game has more than " + limit + " positions");
            }
            positions.add(fresh);
            successors.add(new int[0]);
            return positions.size() - 1;
        });
    }
}
