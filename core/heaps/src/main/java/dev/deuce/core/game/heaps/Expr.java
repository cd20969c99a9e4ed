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
 * zero is an error when the game is solved.
 */
public final class Expr {
    /** The heap that a move changes. In a condition that ends the game, or a move of all heaps, it is the first. */
    public static final Expr X = of(Variable.X);
    /** The other of two heaps. */
    public static final Expr Y = of(Variable.Y);
    /** The first heap. */
    public static final Expr A = of(Variable.A);
    /** The second heap. */
    public static final Expr B = of(Variable.B);
    /** The third heap. */
    public static final Expr C = of(Variable.C);
    /** The counter of a {@linkplain Move#over ranged move}. */
    public static final Expr STEP = of(Variable.STEP);
    /** A parameter of the starts. */
    public static final Expr S = of(Variable.S);
    /** The other parameter of the starts. */
    public static final Expr K = of(Variable.K);
    /** The stones in all heaps. */
    public static final Expr SUM = of(Variable.SUM);
    /** The product of the heaps. */
    public static final Expr PRODUCT = of(Variable.PRODUCT);
    /** The largest heap. */
    public static final Expr MAX = of(Variable.MAX);
    /** The smallest heap. */
    public static final Expr MIN = of(Variable.MIN);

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

    /** Returns the sum. */
    public Expr plus(Expr other) {
        return with(Operator.PLUS, other);
    }

    /** Returns the sum with a constant. */
    public Expr plus(long number) {
        return plus(of(number));
    }

    /** Returns the difference. */
    public Expr minus(Expr other) {
        return with(Operator.MINUS, other);
    }

    /** Returns the difference from a constant. */
    public Expr minus(long number) {
        return minus(of(number));
    }

    /** Returns the product. */
    public Expr times(Expr other) {
        return with(Operator.TIMES, other);
    }

    /** Returns the product with a constant. */
    public Expr times(long number) {
        return times(of(number));
    }

    /** Returns the quotient, rounded down unless it stands inside {@link #ceil} or {@link #floor}. */
    public Expr dividedBy(Expr other) {
        return with(Operator.DIVIDE, other);
    }

    /** Returns the quotient by a constant. */
    public Expr dividedBy(long number) {
        return dividedBy(of(number));
    }

    /** Returns the remainder, which has the sign of the divisor. */
    public Expr mod(Expr other) {
        return with(Operator.MODULO, other);
    }

    /** Returns this to a power that is not negative. */
    public Expr pow(Expr exponent) {
        return with(Operator.POWER, exponent);
    }

    /** Returns the larger of the two. */
    public Expr max(Expr other) {
        return with(Operator.LARGER, other);
    }

    /** Returns the smaller of the two. */
    public Expr min(Expr other) {
        return with(Operator.SMALLER, other);
    }

    /** Returns the absolute value. */
    public Expr abs() {
        return with(Operator.DISTANCE, of(0));
    }

    /** Returns this with exact divisions, rounded up at the end. */
    public Expr ceil() {
        return new Expr(new Term.Rounded(term, true), names, magnitudes, size + 1, "ceil(" + text + ")");
    }

    /** Returns this with exact divisions, rounded down at the end. */
    public Expr floor() {
        return new Expr(new Term.Rounded(term, false), names, magnitudes, size + 1, "floor(" + text + ")");
    }

    /** Returns the condition {@code this == other}. */
    public Condition is(Expr other) {
        return new Condition(with(Operator.EQUAL, other));
    }

    /** Returns the condition {@code this == number}. */
    public Condition is(long number) {
        return is(of(number));
    }

    /** Returns the condition {@code this >= other}. */
    public Condition atLeast(Expr other) {
        return new Condition(with(Operator.AT_LEAST, other));
    }

    /** Returns the condition {@code this >= number}. */
    public Condition atLeast(long number) {
        return atLeast(of(number));
    }

    /** Returns the condition {@code this <= other}. */
    public Condition atMost(Expr other) {
        return new Condition(with(Operator.AT_MOST, other));
    }

    /** Returns the condition {@code this <= number}. */
    public Condition atMost(long number) {
        return atMost(of(number));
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

    Expr negated() {
        return of(0).minus(this).writtenAs("-" + asOperand());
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
