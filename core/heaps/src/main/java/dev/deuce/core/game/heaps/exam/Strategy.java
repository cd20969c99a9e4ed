package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.StartSet;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The winner's fastest strategy as a tree: one move on the winner's turns, and every legal reply on the loser's.
 *
 * @param steps the moves in the order of reading, each before those that follow from it; none in a draw
 */
public record Strategy(List<Step> steps) {
    /** The most steps. */
    public static final int MAX_STEPS = 20_000;
    /** The most plies. */
    public static final int MAX_PLIES = 200;

    /**
     * One move of the tree.
     *
     * @param ply the move's number in the game, from 1; the first player makes the odd ones
     * @param position the position after it
     * @param continuesAt the index of an earlier step to the same position, whose branches this one shares
     */
    public record Step(int ply, Position position, OptionalInt continuesAt) {}

    /** Copies the steps. */
    public Strategy {
        steps = List.copyOf(steps);
    }

    /**
     * Returns the strategy from a position.
     *
     * @throws GameTooLargeException if it is past {@link #MAX_PLIES} or {@link #MAX_STEPS}, or the value is unknown
     */
    public static Strategy of(Position start) {
        Value value =
                start.value().orElseThrow(() -> new GameTooLargeException("the winner at " + start + " is unknown"));
        if (value.plies() > MAX_PLIES) {
            throw tooLarge(start, Phrase.of("%s plies", "%s полуходов", MAX_PLIES));
        }
        List<Step> steps = new ArrayList<>();
        grow(start, start, 1, steps, new HashMap<>());
        return new Strategy(steps);
    }

    /**
     * Returns the first moves that put a start in {@link StartSet#BLUNDER}, each followed by a reply that wins at once,
     * and those that put it in {@link StartSet#OVERSHOOT}.
     */
    public static Strategy ofBlunders(Position start) {
        List<Step> steps = new ArrayList<>();
        for (Position next : start.moves()) {
            if (next.value().filter(new Value(Result.WIN, 1)::equals).isPresent()) {
                steps.add(new Step(1, next, OptionalInt.empty()));
                steps.add(new Step(2, next.bestMoves().get(0), OptionalInt.empty()));
            } else if (next.state() == Position.State.OVERSHOT) {
                steps.add(new Step(1, next, OptionalInt.empty()));
            }
        }
        return new Strategy(steps);
    }

    /**
     * Returns one level of the tree, for unfolding a strategy of any size: the positions that follow a position in it.
     * There are none in a draw, or if the value is unknown.
     */
    public static List<Position> branches(Position from) {
        return switch (from.value().orElse(Value.DRAW).result()) {
            case WIN -> from.bestMoves().stream().limit(1).toList();
            case LOSS -> from.moves();
            case DRAW -> List.of();
        };
    }

    private static void grow(Position start, Position from, int ply, List<Step> steps, Map<Position, Integer> shown) {
        for (Position next : branches(from)) {
            if (steps.size() == MAX_STEPS) {
                throw tooLarge(start, Phrase.of("%s moves", "%s ходов", MAX_STEPS));
            }
            // A branch of one winning move is repeated, since a reference to it would be no shorter.
            Integer earlier = next.value().orElseThrow().plies() > 1 ? shown.putIfAbsent(next, steps.size()) : null;
            steps.add(new Step(ply, next, earlier == null ? OptionalInt.empty() : OptionalInt.of(earlier)));
            if (earlier == null) {
                grow(start, next, ply + 1, steps, shown);
            }
        }
    }

    private static GameTooLargeException tooLarge(Position start, Phrase limit) {
        return Phrase.of(
                        "the strategy from %s has more than %s, too many to show",
                        "в стратегии из позиции %s больше %s; показать столько нельзя", start, limit)
                .tooLarge();
    }
}
