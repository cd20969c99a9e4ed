package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.reads.ErrorRates;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the value of {@code --errors}. */
final class ErrorSpec {
    private static final Pattern RATE =
            Pattern.compile("(?i)(?:(sub|del|ins) *= *)?((?:\\d+\\.?\\d*|\\.\\d+)(?:e-?\\d+)?) *(%?)");

    private ErrorSpec() {}

    /** Takes one rate, or some of {@code sub=S,del=D,ins=I}; those left out are 0. A rate may be a percentage with its sign. */
    static ErrorRates parse(String typed) {
        Map<String, Double> rates = new HashMap<>();
        String[] parts = typed.split(",", -1);
        for (String part : parts) {
            Matcher rate = RATE.matcher(part.strip());
            if (!rate.matches() || (rate.group(1) == null && parts.length > 1)) {
                throw new IllegalArgumentException(
                        "--errors takes a rate such as 0.06, or three as in sub=0.02,del=0.02,ins=0.02; not '" + typed
                                + "'");
            }
            double value = Double.parseDouble(rate.group(2)) / (rate.group(3).isEmpty() ? 1 : 100);
            if (rate.group(1) == null) {
                return ErrorRates.of(value);
            }
            if (rates.put(rate.group(1).toLowerCase(Locale.ROOT), value) != null) {
                throw new IllegalArgumentException("--errors gives " + rate.group(1) + " twice");
            }
        }
        return new ErrorRates(
                rates.getOrDefault("sub", 0.0), rates.getOrDefault("del", 0.0), rates.getOrDefault("ins", 0.0));
    }
}
