package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import java.util.Locale;

/** Exact arithmetic on 64-bit integers. Truth is 1 and falsehood 0. */
enum Operator {
    PLUS("%s+%s"),
    MINUS("%s-%s"),
    TIMES("%s*%s"),
    DIVIDE("%s/%s"),
    MODULO("%s%%%s"),
    POWER("%s^%s"),
    LARGER("max(%s,%s)"),
    SMALLER("min(%s,%s)"),
    DISTANCE("abs(%s-%s)"),
    EQUAL("%s==%s"),
    UNEQUAL("%s!=%s"),
    LESS("%s<%s"),
    AT_MOST("%s<=%s"),
    GREATER("%s>%s"),
    AT_LEAST("%s>=%s"),
    AND("%s and %s"),
    OR("%s or %s");

    /** Arithmetic that has no result, as opposed to one that is too large. */
    private static final class Undefined extends ArithmeticException {
        private static final long serialVersionUID = 1;

        Undefined(String message) {
            super(message);
        }
    }

    private final String pattern;

    Operator(String pattern) {
        this.pattern = pattern;
    }

    String write(String left, String right) {
        return String.format(Locale.ROOT, pattern, left, right);
    }

    boolean givesTruth() {
        return compareTo(EQUAL) >= 0;
    }

    long apply(long left, long right) {
        return switch (this) {
            case PLUS -> Math.addExact(left, right);
            case MINUS -> Math.subtractExact(left, right);
            case TIMES -> Math.multiplyExact(left, right);
            case DIVIDE -> right == -1 ? Math.negateExact(left) : Math.floorDiv(left, divisor(right));
            case MODULO -> Math.floorMod(left, divisor(right));
            case POWER -> power(left, right);
            case LARGER -> Math.max(left, right);
            case SMALLER -> Math.min(left, right);
            case DISTANCE -> Math.absExact(Math.subtractExact(left, right));
            case EQUAL -> left == right ? 1 : 0;
            case UNEQUAL -> left != right ? 1 : 0;
            case LESS -> left < right ? 1 : 0;
            case AT_MOST -> left <= right ? 1 : 0;
            case GREATER -> left > right ? 1 : 0;
            case AT_LEAST -> left >= right ? 1 : 0;
            case AND -> left & right;
            case OR -> left | right;
        };
    }

    static long divisor(long value) {
        if (value == 0) {
            throw new Undefined("division by zero");
        }
        return value;
    }

    static IllegalArgumentException explain(ArithmeticException cause, String place) {
        return cause instanceof Undefined
                ? new IllegalArgumentException(cause.getMessage() + " " + place, cause)
                : new GameTooLargeException("overflow " + place + ": numbers end at " + Long.MAX_VALUE);
    }

    private static long power(long base, long exponent) {
        if (exponent < 0) {
            throw new Undefined("a negative power");
        }
        if (exponent == 0) {
            return 1;
        }
        long root = power(base, exponent / 2);
        return Math.multiplyExact(Math.multiplyExact(root, root), exponent % 2 == 0 ? 1 : base);
    }
}
