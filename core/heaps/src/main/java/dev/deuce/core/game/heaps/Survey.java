package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.solver.HeapSolver;
import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.core.game.heaps.words.Phrase;
import dev.deuce.core.game.internal.Scores;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game solved for a whole family of starts. It is immutable. Starts at which the game is over are left out. */
public final class Survey {
    /**
     * The answer to a {@link Question}.
     *
     * @param starts the parameters of each start that was asked for, ascending; none for a count
     * @param count the size of the whole set within the ranges
     * @param mayBeCutOff whether the game goes on past the end of a range, and the answer could change there
     */
    public record Answer(List<List<Long>> starts, int count, boolean mayBeCutOff) {}

    /**
     * One start.
     *
     * @param parameters its values of K and S, as far as the game has them
     * @param value for the first player; unknown if the game does not end within the horizon
     */
    public record Start(List<Long> parameters, Optional<Value> value) {}

    private final StartGrid grid;
    private final StartScores solved;

    private Survey(HeapGame game, Starts starts, int plies) {
        grid = new StartGrid(new CheckedGame(game, starts));
        solved = HeapSolver.withinMemory(() -> new StartScores(grid, plies));
        if (running().findAny().isEmpty()) {
            throw Phrase.of(
                            "there is nothing to solve, as no start can be played: for example, %s%s",
                            "решать нечего, играть нельзя ни из одной позиции: например, %s%s",
                            grid.checked.whyNoStart(grid.checked.start(grid.values(grid.size - 1))),
                            starts.ranges.isEmpty()
                                    ? ""
                                    : Phrase.of("; --range sets other values", "; другие значения задаёт --range"))
                    .invalid();
        }
    }

    /**
     * Solves a game whole, or as far ahead as it can.
     *
     * @throws GameTooLargeException if even a few plies are too much
     * @throws IllegalArgumentException if the rules do not fit the starts, divide by zero, or are over at every start
     */
    public static Survey of(HeapGame game, Starts starts) {
        return new Survey(game, starts, Scores.NO_HORIZON);
    }

    /**
     * Solves a game only as far ahead as some questions need, which is quick even where it has no end.
     *
     * @throws IllegalArgumentException as {@link #of(HeapGame, Starts)} does
     */
    public static Survey of(HeapGame game, Starts starts, List<Question> questions) {
        IntStream plies = questions.stream().mapToInt(question -> question.set().plies(game));
        return new Survey(game, starts, plies.max().orElse(0));
    }

    /** Returns the ranges that were scanned, K's first. */
    public List<Range> ranges() {
        return grid.axes.stream().map(ScanRange::range).toList();
    }

    /** Returns those of the ranges that were given no end and have none, so that the scan had to choose one. */
    public List<Range> endlessRanges() {
        return grid.axes.stream()
                .filter(axis -> axis.beyond() == ScanRange.Beyond.ENDLESS)
                .map(ScanRange::range)
                .toList();
    }

    /** Returns how many plies ahead the search looked, or nothing if it saw the whole game. */
    public OptionalInt horizon() {
        return solved.horizon == Scores.NO_HORIZON ? OptionalInt.empty() : OptionalInt.of(solved.horizon);
    }

    /** Tells whether any move that was searched wins by the condition that ends the game. */
    public boolean reachedEnd() {
        return solved.reachedEnd;
    }

    /** Tells whether the start with some parameters is in a set for its unlucky moves, and not also for its class. */
    public boolean isForUnluckyMoves(StartSet set, List<Long> parameters) {
        int index = grid.index(parameters);
        int reasons = set.test.reasons(solved.scores[index], solved.flags[index]);
        return (reasons & (StartSet.BY_CLASS | StartSet.BY_MOVES)) == StartSet.BY_MOVES;
    }

    /** Returns the starts in ascending order. */
    public Stream<Start> starts() {
        return running()
                .mapToObj(
                        index -> new Start(grid.values(index), HeapSolver.value(solved.scores[index], solved.horizon)));
    }

    /**
     * Answers a question.
     *
     * @throws GameTooLargeException if the answer depends on what lies past the horizon
     */
    public Answer answer(Question question) {
        StartSet set = question.set();
        if (set.plies(grid.checked.game) > solved.horizon
                && running().anyMatch(index -> solved.scores[index] == Scores.UNDECIDED)) {
            Phrase cause = solved.solver.limitReached.orElse(
                    Phrase.of("the survey was made for other questions", "игра решалась для других вопросов"));
            throw Phrase.of(
                            "%s; '%s' needs more than the %s plies that were searched",
                            "%s; для «%s» мало просмотренной глубины (полуходов: %s)",
                            cause,
                            Keywords.spelled(question.toString()),
                            solved.horizon)
                    .tooLarge();
        }
        BitSet members = new BitSet();
        for (int index = 0; index < grid.size; index++) {
            if (solved.flags[index] != 0 && set.test.reasons(solved.scores[index], solved.flags[index]) != 0) {
                members.set(index);
            }
        }
        int count = members.cardinality();
        if (question.bySum() && count > 0) {
            return bySum(members, question.how() == Question.How.MAX);
        }
        int shown = switch (question.how()) {
            case ALL -> count;
            case COUNT -> 0;
            case MIN, MAX -> Math.min(count, question.most());
        };
        // Not skip and limit: the streams of TeaVM, on which the calculator runs, get that pair wrong.
        int first = question.how() == Question.How.MAX ? count - shown : 0;
        int[] chosen = Arrays.copyOfRange(members.stream().toArray(), first, first + shown);
        boolean cutOff = grid.isNearEnd(grid.size - 1)
                && (question.how() == Question.How.MIN
                        ? count < question.most()
                        : count == 0 || members.stream().anyMatch(grid::isNearEnd));
        return new Answer(grid.values(chosen), count, cutOff);
    }

    /**
     * Returns the total of the heaps of the start with some parameters.
     *
     * @throws IllegalArgumentException if the game has more parameters or fewer
     */
    public long sum(List<Long> parameters) {
        Scope start = grid.checked.start(parameters);
        try {
            return start.sum();
        } catch (ArithmeticException e) {
            throw start.errorIn(Expr.SUM, e);
        }
    }

    private Answer bySum(BitSet members, boolean greatest) {
        int best = members.stream()
                .reduce((first, next) ->
                        Long.compare(sum(grid.values(next)), sum(grid.values(first))) == (greatest ? 1 : -1)
                                ? next
                                : first)
                .orElseThrow();
        return new Answer(
                List.of(grid.values(best)),
                members.cardinality(),
                greatest ? members.stream().anyMatch(grid::isNearEnd) : grid.isNearEnd(best));
    }

    private IntStream running() {
        return IntStream.range(0, grid.size).filter(index -> solved.flags[index] != 0);
    }
}
