package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.expression.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as the solver evaluates it. The {@code source} of a rule is what an error names.
 *
 * @param barred 1 if the last kind of move may not be repeated, 2 for the one before it, and otherwise 0
 */
public record Rules(List<Kind> moves, Test end, @Nullable Test overshoot, int barred, long stock, boolean negative) {
    /** Which heaps a move changes. */
    public enum Target {
        ONE,
        ALL,
        NONE
    }

    /** A kind of move. It has no ends of a counter, or its first and last value. */
    public record Kind(
            Object source,
            Target target,
            List<Term> sizes,
            @Nullable Term condition,
            List<Term> counterEnds,
            boolean once) {}

    /** A condition. */
    public record Test(Object source, Term truth) {
        boolean holds(Scope position) {
            try {
                return truth.value(position) != 0;
            } catch (ArithmeticException e) {
                throw position.errorIn(source, e);
            }
        }
    }

    public boolean allows(Scope position) {
        return negative || !position.hasNegativeHeap();
    }
}
