package dev.deuce.core.constraint;

import dev.deuce.core.spec.Spec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The short form of the usual constraints on DNA. */
final class DnaSpec {
    private static final String EXAMPLE = "dna:run=3,window=10,gc=40-60";
    private static final List<String> KEYS = List.of("run", "window", "gc");
    private static final String PERCENT = "(100|\\d{1,2}(?:\\.\\d{1,6})?)%?";
    private static final Pattern RANGE = Pattern.compile(PERCENT + "(?: *- *" + PERCENT + ")?");

    private DnaSpec() {}

    static Constraint parse(String text) {
        Spec spec = Spec.parse(text);
        if (!spec.name().equals("dna")) {
            throw new IllegalArgumentException(
                    "unknown constraint '" + spec.name() + "'; the built-in one is written " + EXAMPLE);
        }
        spec.allowOnly(KEYS.toArray(String[]::new));
        OptionalInt run = spec.integer("run");
        OptionalInt window = spec.integer("window");
        Optional<String> gc = spec.text("gc");
        if (window.isPresent() != gc.isPresent()) {
            throw new IllegalArgumentException("dna: window and gc go together, as in " + EXAMPLE
                    + "; for the share of a whole strand, make the window as long as the block");
        }
        List<Rule> rules = new ArrayList<>();
        try {
            run.ifPresent(length -> rules.add(new Rule.LongestRun(length)));
            window.ifPresent(length -> rules.add(gcContent(length, gc.orElseThrow())));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("dna: " + e.getMessage(), e);
        }
        StringJoiner name = new StringJoiner(",", "dna:", "").setEmptyValue("dna");
        KEYS.forEach(key -> spec.text(key).ifPresent(value -> name.add(key + "=" + value)));
        return new Constraint(name.toString(), "ACGT", rules);
    }

    private static Rule gcContent(int length, String percentages) {
        Matcher range = RANGE.matcher(percentages);
        if (!range.matches()) {
            throw new IllegalArgumentException(
                    "gc must be a range of percentages such as 40-60, not '" + percentages + "'");
        }
        BigDecimal low = new BigDecimal(range.group(1));
        BigDecimal high = range.group(2) == null ? low : new BigDecimal(range.group(2));
        int atLeast = share(length, low, RoundingMode.CEILING);
        int atMost = share(length, high, RoundingMode.FLOOR);
        if (length > 0 && atLeast > atMost) {
            throw new IllegalArgumentException(
                    "no number of G and C among " + length + " bases is from " + low + "% to " + high + "% of them");
        }
        return new Rule.Window(length, "GC", atLeast, atMost);
    }

    private static int share(int length, BigDecimal percent, RoundingMode rounding) {
        return percent.multiply(BigDecimal.valueOf(length))
                .movePointLeft(2)
                .setScale(0, rounding)
                .intValueExact();
    }
}
