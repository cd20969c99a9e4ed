package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.solver.Rules;
import dev.deuce.core.game.heaps.solver.Rules.Target;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable kind of move. A move is illegal where it would change nothing, unless it is a pass, or make a heap
 * negative, unless the game {@linkplain HeapGame#withNegativeHeaps allows that}.
 */
public final class Move {
    final Target target;
    final List<Expr> sizes;
    final @Nullable Condition condition;
    /** The first and last value of the counter; empty if there is no counter. */
    final List<Expr> counterEnds;

    final boolean once;
    private final String text;

    private Move(
            Target target,
            List<Expr> sizes,
            @Nullable Condition condition,
            List<Expr> counterEnds,
            boolean once,
            String text) {
        this.target = target;
        this.sizes = sizes;
        this.condition = condition;
        this.counterEnds = counterEnds;
        this.once = once;
        this.text = text;
    }

    /** Returns the move that replaces any one heap, {@link Expr#X}, by a new size. */
    public static Move to(Expr size) {
        return new Move(Target.ONE, List.of(size), null, List.of(), false, size.toString());
    }

    /** Returns the move that gives every heap a new size at once. */
    static Move toAll(Expr... sizes) {
        return new Move(Target.ALL, List.of(sizes), null, List.of(), false, Arrays.toString(sizes));
    }

    /** Returns the move that leaves the heaps as they are. */
    static Move pass() {
        return new Move(Target.NONE, List.of(), null, List.of(), false, "pass");
    }

    /**
     * Reads a move such as {@code +1}, {@code x/2 if x%2==0}, {@code x+k for k=1..x}, {@code (x+3,y)} or
     * {@code once pass}.
     *
     * @throws IllegalArgumentException with a caret at the place, if it does not parse
     */
    public static Move parse(String text) {
        return new MoveParser(text).move();
    }

    /** Returns this move, allowed only where a condition holds before it. */
    Move when(Condition allowed) {
        return new Move(target, sizes, allowed, counterEnds, once, text + " if " + allowed);
    }

    /** Returns this move for each value of the counter between two ends, both included. */
    Move over(Expr from, Expr to) {
        return new Move(target, sizes, condition, List.of(from, to), once, text + " for k=" + from + ".." + to);
    }

    /** Returns this move, allowed once a game to whichever player uses it first. */
    Move once() {
        return new Move(target, sizes, condition, counterEnds, true, once ? text : "once " + text);
    }

    /** Tells whether it is allowed only once a game. */
    public boolean isOnce() {
        return once;
    }

    /** Returns the move in the notation of the command line. */
    @Override
    public String toString() {
        return text;
    }

    Rules.Kind kind() {
        return new Rules.Kind(
                this,
                target,
                sizes.stream().map(size -> size.term).toList(),
                condition == null ? null : condition.truth.term,
                counterEnds.stream().map(end -> end.term).toList(),
                once);
    }

    Move writtenAs(String source) {
        return new Move(target, sizes, condition, counterEnds, once, source);
    }
}
