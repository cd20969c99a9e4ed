package dev.deuce.simulator.io.document;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads decimal numbers as people type them. */
final class Numbers {
    // Lengths are bounded, since BigDecimal would spell out 1e999999999.
    private static final int LONGEST = 400;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=\\d)_(?=\\d)");

    private Numbers() {}

    /** Returns nothing unless the text is a number within the range. */
    static Optional<BigDecimal> parse(String text, long least, long most) {
        return Optional.of(text.strip())
                .filter(typed -> typed.length() <= LONGEST)
                .map(typed -> SEPARATOR.matcher(typed).replaceAll(""))
                .filter(DECIMAL.asMatchPredicate())
                .map(BigDecimal::new)
                .filter(number -> number.compareTo(BigDecimal.valueOf(least)) >= 0
                        && number.compareTo(BigDecimal.valueOf(most)) <= 0);
    }
}
