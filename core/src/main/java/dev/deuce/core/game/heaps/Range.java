package dev.deuce.core.game.heaps;

import java.util.OptionalLong;

/**
 * The values of a parameter.
 *
 * @param parameter {@code S} or {@code K}
 * @param from the first value
 * @param to the last value; if empty, the last at which the game is not over
 */
public record Range(String parameter, long from, OptionalLong to) {
    private static final long LARGEST = 1_000_000_000_000_000_000L;

    /**
     * Checks the range.
     *
     * @throws IllegalArgumentException if the name is another, or the range is empty or not within 0 to 10^18
     */
    public Range {
        if (!parameter.equals("S") && !parameter.equals("K")) {
            throw new IllegalArgumentException("a range is for S or K, not for '" + parameter + "'");
        }
        if (Math.max(from, to.orElse(0)) > LARGEST) {
            throw new IllegalArgumentException("the range " + text(parameter, from, to) + " goes past " + LARGEST);
        }
        if (from < 0 || to.orElse(from) < from) {
            throw new IllegalArgumentException("the range " + text(parameter, from, to)
                    + (from < 0 ? " starts below 0" : " is empty; its smaller end comes first"));
        }
    }

    /** Returns the range between two values, both included. */
    public static Range of(String parameter, long from, long to) {
        return new Range(parameter, from, OptionalLong.of(to));
    }

    /**
     * Reads {@code S=1..69}, {@code S=20..}, {@code S=5} or {@code 1<=S<=69}.
     *
     * @throws IllegalArgumentException with a caret at the place, if it does not parse
     */
    public static Range parse(String text) {
        TokenReader reader = new TokenReader(text, "range", "S=1..69   S=20..   1<=S<=69");
        long from = 1;
        boolean asInequality = reader.peek().isNumber();
        if (asInequality) {
            from = reader.number() + strictness(reader, "<");
        }
        String name = reader.accept("s") ? "S" : reader.accept("k") ? "K" : "";
        if (name.isEmpty()) {
            throw reader.expected("S or K");
        }
        OptionalLong to = OptionalLong.empty();
        if (!asInequality && reader.accept("=")) {
            from = reader.number();
            if (!reader.accept("..")) {
                to = OptionalLong.of(from);
            } else if (reader.peek().isNumber()) {
                to = OptionalLong.of(reader.number());
            }
        } else if (!asInequality && reader.peek().text().startsWith(">")) {
            from = strictness(reader, ">") + reader.number();
        } else if (!asInequality || !reader.peek().text().isEmpty()) {
            to = OptionalLong.of(-strictness(reader, "<") + reader.number());
        }
        if (!reader.peek().text().isEmpty()) {
            throw reader.expected("whole numbers with .. between them");
        }
        return new Range(name, from, to);
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    public String toString() {
        return text(parameter, from, to);
    }

    private static String text(String parameter, long from, OptionalLong to) {
        return parameter + "=" + from + ".." + (to.isPresent() ? Long.toString(to.getAsLong()) : "");
    }

    private static int strictness(TokenReader reader, String sign) {
        if (reader.accept(sign)) {
            return 1;
        }
        if (!reader.accept(sign + "=")) {
            throw reader.expected("a range");
        }
        return 0;
    }
}
