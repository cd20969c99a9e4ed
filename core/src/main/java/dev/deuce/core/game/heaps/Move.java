package dev.deuce.core.game.heaps;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable kind of move. A move is illegal where it would make a heap negative or, unless it is {@link #pass}, change
 * nothing.
 */
public final class Move {
    /** Which heaps a move changes. */
    enum Reach {
        ONE,
        ALL,
        NONE
    }

    /** The first and last value of the counter. */
    record Steps(Expr from, Expr to) {}

    final Reach reach;
    final List<Expr> results;
    final @Nullable Condition condition;
    final @Nullable Steps steps;
    final boolean once;
    private final String text;

    private Move(
            Reach reach,
            List<Expr> results,
            @Nullable Condition condition,
            @Nullable Steps steps,
            boolean once,
            String text) {
        this.reach = reach;
        this.results = results;
        this.condition = condition;
        this.steps = steps;
        this.once = once;
        this.text = text;
    }

    /** Returns the move that replaces any one heap, {@link Expr#X}, by a new size. */
    public static Move to(Expr size) {
        return new Move(Reach.ONE, List.of(size), null, null, false, size.toString());
    }

    /** Returns the move that gives every heap a new size at once. */
    public static Move toAll(Expr... sizes) {
        return new Move(Reach.ALL, List.of(sizes), null, null, false, Arrays.toString(sizes));
    }

    /** Returns the move that leaves the heaps as they are. */
    public static Move pass() {
        return new Move(Reach.NONE, List.of(), null, null, false, "pass");
    }

    /**
     * Reads a move such as {@code +1}, {@code x/2 if x%2==0}, {@code x+k for k=1..x}, {@code [a-3,b-3]} or
     * {@code once pass}.
     *
     * @throws IllegalArgumentException with a caret at the place, if it does not parse
     */
    public static Move parse(String text) {
        return MoveParser.parse(text);
    }

    /** Returns this move, allowed only where a condition holds before it, besides any earlier condition. */
    public Move when(Condition allowed) {
        Condition both = condition == null ? allowed : condition.and(allowed);
        return new Move(reach, results, both, steps, once, text + " if " + allowed);
    }

    /** Returns this move for each value of {@link Expr#STEP} between two ends, both included. */
    public Move over(Expr from, Expr to) {
        return new Move(reach, results, condition, new Steps(from, to), once, text + " for k=" + from + ".." + to);
    }

    /** Returns this move, allowed once a game to whichever player uses it first. */
    public Move once() {
        return new Move(reach, results, condition, steps, true, once ? text : "once " + text);
    }

    /** Returns the move in the notation of the command line. */
    @Override
    public String toString() {
        return text;
    }

    Move writtenAs(String source) {
        return new Move(reach, results, condition, steps, once, source);
    }

    /** The expressions that may use the counter. */
    List<Expr> body() {
        return condition == null
                ? results
                : Stream.concat(results.stream(), Stream.of(condition.truth)).toList();
    }

    List<Expr> ends() {
        return steps == null ? List.of() : List.of(steps.from(), steps.to());
    }
}
