package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.notation.TokenReader;
import dev.deuce.core.game.heaps.words.Phrase;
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
     * @throws IllegalArgumentException if the name is another, or the range is empty or not within -10^18 to 10^18
     */
    public Range {
        if (!parameter.equals("S") && !parameter.equals("K")) {
            throw new IllegalArgumentException("a range is for S or K, not for '" + parameter + "'");
        }
        if (Math.max(from, to.orElse(0)) > LARGEST || from < -LARGEST) {
            throw Phrase.of(
                            "the range %s goes past %s",
                            "диапазон %s выходит за %s",
                            text(parameter, from, to),
                            from < -LARGEST ? -LARGEST : LARGEST)
                    .invalid();
        }
        if (to.orElse(from) < from) {
            throw Phrase.of(
                            "the range %s is empty; its smaller end comes first",
                            "диапазон %s пуст; сначала пишется меньшее число", text(parameter, from, to))
                    .invalid();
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
        TokenReader reader = new TokenReader(text, Phrase.of("range", "диапазон"), "S=1..69   S=20..   1<=S<=69");
        long from = 1;
        boolean asInequality = atNumber(reader);
        if (asInequality) {
            from = number(reader) + strictness(reader, "<");
        }
        String name = reader.accept("s") ? "S" : reader.accept("k") ? "K" : "";
        if (name.isEmpty()) {
            throw reader.expected(Phrase.of("S or K", "S или K"));
        }
        OptionalLong to = OptionalLong.empty();
        if (!asInequality && reader.accept("=")) {
            from = number(reader);
            if (!reader.accept("..")) {
                to = OptionalLong.of(from);
            } else if (atNumber(reader)) {
                to = OptionalLong.of(number(reader));
            }
        } else if (!asInequality && reader.peek().text().startsWith(">")) {
            from = strictness(reader, ">") + number(reader);
        } else if (!asInequality || !reader.peek().text().isEmpty()) {
            to = OptionalLong.of(-strictness(reader, "<") + number(reader));
        }
        if (!reader.peek().text().isEmpty()) {
            throw reader.expected(Phrase.of("whole numbers with .. between them", "целые числа с .. между ними"));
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

    private static boolean atNumber(TokenReader reader) {
        return reader.peek(reader.peek().text().equals("-") ? 1 : 0).isNumber();
    }

    private static long number(TokenReader reader) {
        return reader.accept("-") ? -reader.number() : reader.number();
    }

    private static int strictness(TokenReader reader, String sign) {
        if (reader.accept(sign)) {
            return 1;
        }
        if (!reader.accept(sign + "=")) {
            throw reader.expected(Phrase.of("a range", "диапазон"));
        }
        return 0;
    }
}
