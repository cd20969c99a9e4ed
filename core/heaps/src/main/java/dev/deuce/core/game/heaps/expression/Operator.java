package dev.deuce.core.game.heaps.expression;

import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;

/** Exact arithmetic on 64-bit integers. Truth is 1 and falsehood 0. */
public enum Operator {
    PLUS("%s+%s"),
    MINUS("%s-%s"),
    TIMES("%s*%s"),
    DIVIDE("%s/%s"),
    MODULO("%s%%s"),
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

        private final transient Phrase what;

        Undefined(String english, String russian) {
            super(english);
            what = Phrase.of(english, russian);
        }
    }

    private final String pattern;

    Operator(String pattern) {
        this.pattern = pattern;
    }

    public String write(String left, String right) {
        return Phrase.of(pattern, pattern, left, right).in(Language.EN);
    }

    public boolean givesTruth() {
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
            throw new Undefined("division by zero", "деление на ноль");
        }
        return value;
    }

    static void checkRadicand(long value) {
        if (value < 0) {
            throw new Undefined("the root of a negative number", "корень из отрицательного числа");
        }
    }

    static long floorOfRoot(long square) {
        // The root of a double is at most one too large, and never too small.
        long root = (long) Math.sqrt((double) square);
        return root * root > square ? root - 1 : root;
    }

    public static IllegalArgumentException explain(ArithmeticException cause, Phrase place) {
        return cause instanceof Undefined undefined
                ? Phrase.of("%s %s", "%s %s", undefined.what, place).invalid()
                : Phrase.of(
                                "overflow %s: numbers end at %s",
                                "переполнение %s: числа не могут быть больше %s", place, Long.MAX_VALUE)
                        .tooLarge();
    }

    private static long power(long base, long exponent) {
        if (exponent < 0) {
            throw new Undefined("a negative power", "отрицательная степень");
        }
        if (exponent == 0) {
            return 1;
        }
        long root = power(base, exponent / 2);
        return Math.multiplyExact(Math.multiplyExact(root, root), exponent % 2 == 0 ? 1 : base);
    }
}
