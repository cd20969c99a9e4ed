package dev.deuce.core.game.heaps.expression;

/** The largest constant in some rules, and the most that they divide by. They suggest how far to scan for starts. */
public record RuleMagnitudes(long number, long divisor) {
    public static final RuleMagnitudes NONE = new RuleMagnitudes(0, 1);

    private static final long LARGEST_DIVISOR = 1_000_000;

    public RuleMagnitudes max(RuleMagnitudes other) {
        return new RuleMagnitudes(Math.max(number, other.number), Math.max(divisor, other.divisor));
    }

    /** Takes in the value of an expression without names, so that {@code 2^12} counts as 4096 does. */
    public RuleMagnitudes withValueOf(Term constant) {
        try {
            return max(new RuleMagnitudes(Math.absExact(constant.value(new Scope(1))), 1));
        } catch (ArithmeticException e) {
            // It is reported, with its rule, if the game ever evaluates it.
            return this;
        }
    }

    /** The magnitudes of this expression divided by another. */
    public RuleMagnitudes dividedBy(RuleMagnitudes other) {
        long factor = Math.max(1, Math.min(other.number, LARGEST_DIVISOR));
        return new RuleMagnitudes(Math.max(number, other.number), Math.min(divisor * factor, LARGEST_DIVISOR));
    }
}
