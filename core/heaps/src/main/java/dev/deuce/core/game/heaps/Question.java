package dev.deuce.core.game.heaps;

import java.util.Locale;

/**
 * What is asked about a set of starts.
 *
 * @param how which members are wanted
 * @param most how many of the least or greatest; not used by the other two ways
 * @param set the starts
 */
public record Question(How how, int most, StartSet set) {
    /** The ways to ask. */
    public enum How {
        /** Every member. */
        ALL,
        /** The number of members. */
        COUNT,
        /** The least members. */
        MIN,
        /** The greatest members. */
        MAX
    }

    /**
     * Checks the question.
     *
     * @throws IllegalArgumentException if it wants fewer than one member
     */
    public Question {
        if (most < 1) {
            throw new IllegalArgumentException("a question asks for at least one start, not " + most);
        }
    }

    /** Asks for every member. */
    public static Question all(StartSet set) {
        return new Question(How.ALL, 1, set);
    }

    /** Asks for the least member. */
    public static Question min(StartSet set) {
        return new Question(How.MIN, 1, set);
    }

    /**
     * Reads a question such as {@code min2 W2}, {@code count blunder&!L1} or {@code min sum W1}.
     *
     * @throws IllegalArgumentException with a caret at the place, if it does not parse
     */
    public static Question parse(String text) {
        return new QuestionParser(text).question();
    }

    /**
     * Tells whether it is {@code min sum} or {@code max sum}. The answer then has the first start with the least or
     * greatest {@linkplain Survey#sum total} of its heaps.
     */
    public boolean bySum() {
        return set.bySum && (how == How.MIN || how == How.MAX);
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    public String toString() {
        boolean counted = most > 1 && (how == How.MIN || how == How.MAX);
        return how.name().toLowerCase(Locale.ROOT) + (counted ? Integer.toString(most) : "") + " " + set;
    }
}
