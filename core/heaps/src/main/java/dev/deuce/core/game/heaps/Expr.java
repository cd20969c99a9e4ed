package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.RuleMagnitudes;
import dev.deuce.core.game.heaps.expression.Term;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.EnumSet;
import java.util.Set;

/**
 * An immutable integer expression, such as {@code X.times(3).minus(2)}. Arithmetic is exact: an overflow or a division by
 * zero is an error when the game is solved. For other formulas, use {@link Move#parse} and {@link Condition#parse}.
 */
public final class Expr {
    /** The heap that a move changes. In a condition that ends the game, or a move of all heaps, it is the first. */
    public static final Expr X = of(Variable.X);
    /** A parameter of the starts. */
    public static final Expr S = of(Variable.S);
    /** The other parameter of the starts. */
    public static final Expr K = of(Variable.K);
    /** The stones in all heaps. */
    public static final Expr SUM = of(Variable.SUM);

    private static final int MAX_SIZE = 2000;

    final Term term;
    final Set<Variable> names;
    final RuleMagnitudes magnitudes;
    private final int size;
    private final String text;

    private Expr(Term term, Set<Variable> names, RuleMagnitudes magnitudes, int size, String text) {
        if (size > MAX_SIZE) {
            throw Phrase.of(
                            "an expression has at most %s parts",
                            "в выражении может быть не больше %s частей", MAX_SIZE)
                    .invalid();
        }
        this.term = term;
        this.names = names;
        this.magnitudes = magnitudes;
        this.size = size;
        this.text = text;
    }

    /** Returns a constant. */
    public static Expr of(long number) {
        return new Expr(new Term.Constant(number), Set.of(), new RuleMagnitudes(number, 1), 1, Long.toString(number));
    }

    static Expr of(Variable variable) {
        return new Expr(scope -> scope.get(variable), Set.of(variable), RuleMagnitudes.NONE, 1, variable.text);
    }

    /** Returns the sum with a constant. */
    public Expr plus(long number) {
        return with(Operator.PLUS, of(number));
    }

    /** Returns the difference from a constant. */
    public Expr minus(long number) {
        return with(Operator.MINUS, of(number));
    }

    /** Returns the product with a constant. */
    public Expr times(long number) {
        return with(Operator.TIMES, of(number));
    }

    /** Returns the quotient by a constant, rounded down. */
    public Expr dividedBy(long number) {
        return with(Operator.DIVIDE, of(number));
    }

    /** Returns the condition {@code this >= number}. */
    public Condition atLeast(long number) {
        return new Condition(with(Operator.AT_LEAST, of(number)));
    }

    /** Returns the condition {@code this <= number}. */
    public Condition atMost(long number) {
        return new Condition(with(Operator.AT_MOST, of(number)));
    }

    /** Returns the expression in the notation of the command line. */
    @Override
    public String toString() {
        return text;
    }

    Expr with(Operator operator, Expr other) {
        Set<Variable> both = EnumSet.noneOf(Variable.class);
        both.addAll(names);
        both.addAll(other.names);
        Term joined = operator == Operator.AND || operator == Operator.OR
                ? new Term.Logical(operator == Operator.OR ? 1 : 0, term, other.term)
                : isRoot() || other.isRoot()
                        ? new Term.ComparedRoots(operator, term, other.term)
                        : new Term.Binary(operator, term, other.term);
        RuleMagnitudes largest =
                operator == Operator.DIVIDE ? magnitudes.dividedBy(other.magnitudes) : magnitudes.max(other.magnitudes);
        return new Expr(
                joined,
                both,
                both.isEmpty() ? largest.withValueOf(joined) : largest,
                size + other.size + 1,
                operator.write(asOperand(), other.asOperand()));
    }

    /** The parser lets a root stand only where it can be exact: alone on a side of a comparison, or rounded. */
    Expr root() {
        return new Expr(new Term.Root(term), names, magnitudes, size + 1, "sqrt(" + text + ")");
    }

    /** Returns this with exact divisions, rounded at the end. */
    Expr rounded(boolean up) {
        return new Expr(
                new Term.Rounded(term, up), names, magnitudes, size + 1, (up ? "ceil(" : "floor(") + text + ")");
    }

    Expr negated() {
        return of(0).with(Operator.MINUS, this).writtenAs("-" + asOperand());
    }

    boolean isRoot() {
        return term instanceof Term.Root;
    }

    Expr writtenAs(String source) {
        return new Expr(term, names, magnitudes, size, source);
    }

    boolean isTruth() {
        return term instanceof Term.Logical
                || term instanceof Term.ComparedRoots
                || (term instanceof Term.Binary binary && binary.operator().givesTruth());
    }

    private String asOperand() {
        return size == 1 ? text : "(" + text + ")";
    }
}
