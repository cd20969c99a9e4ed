package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;

/** An immutable condition, such as {@code SUM.atLeast(65)}. The comparisons of {@link Expr} make one. */
public final class Condition {
    static final Condition NEVER = Expr.of(0).atLeast(1);

    final Expr truth;

    Condition(Expr truth) {
        this.truth = truth;
    }

    /**
     * Reads a condition on a position, such as {@code max>=15 or sum>=25}.
     *
     * @throws IllegalArgumentException with a caret at the place, if it does not parse
     */
    public static Condition parse(String text) {
        TokenReader reader = new TokenReader(text, Phrase.of("condition", "условие"), "sum>=65   max>=15 or sum>=25");
        Expr truth = new ExprParser(reader, Variable.ofPosition(Starts.MAX_HEAPS)).condition().truth;
        reader.end();
        return new Condition(truth.writtenAs(reader.tidyText()));
    }

    /** Returns the condition that both hold. The other is not evaluated if this one fails. */
    public Condition and(Condition other) {
        return new Condition(truth.with(Operator.AND, other.truth));
    }

    /** Returns the condition that either holds. The other is not evaluated if this one holds. */
    public Condition or(Condition other) {
        return new Condition(truth.with(Operator.OR, other.truth));
    }

    /** Returns the opposite condition. */
    public Condition negate() {
        return new Condition(truth.with(Operator.EQUAL, Expr.of(0)).writtenAs("not (" + truth + ")"));
    }

    /** Returns the condition in the notation of the command line. */
    @Override
    public String toString() {
        return truth.toString();
    }
}
