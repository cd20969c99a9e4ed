package dev.deuce.simulator.cli.audit;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.TailProbability;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.internal.document.Csv;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of {@code deuce tail} in its three forms. */
record TailView(String coding, String channel, Lengths lengths, long target, long seed, TailResult result) {
    void printText(PrintWriter out) {
        out.println(coding + " on " + channel + ", " + lengths + " random bits");
        out.println("chance of more than " + target + " rounds: " + headline());
        result.sampling().ifPresent(sampling -> {
            out.println("95% interval: " + scientific(result.low(), RoundingMode.FLOOR) + " to "
                    + scientific(result.high(), RoundingMode.CEILING));
            out.println("effective sample size: " + Math.round(sampling.effectiveSize()) + " (" + sampling.hits()
                    + " of " + sampling.samples() + " samples exceeded the target; tilt "
                    + TextTable.decimal(sampling.tilt(), 3) + ", seed " + seed + ")");
        });
    }

    Map<String, @Nullable Object> fields() {
        Optional<TailResult.Sampling> sampling = result.sampling();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("coding", coding);
        fields.put("channel", channel);
        fields.put("bits", List.of(lengths.a(), lengths.b()));
        fields.put("target", target);
        fields.put("seed", seed);
        fields.put("method", result.method().label());
        fields.put("probability", result.probability().value());
        fields.put("ci", List.of(result.low().value(), result.high().value()));
        fields.put("log10Probability", log10(result.probability()));
        fields.put("log10Ci", Arrays.asList(log10(result.low()), log10(result.high())));
        fields.put("samples", sampling.map(TailResult.Sampling::samples).orElse(null));
        fields.put("hits", sampling.map(TailResult.Sampling::hits).orElse(null));
        fields.put(
                "effectiveSampleSize",
                sampling.map(TailResult.Sampling::effectiveSize).orElse(null));
        fields.put("tilt", sampling.map(TailResult.Sampling::tilt).orElse(null));
        fields.put("trusted", result.trusted());
        fields.put("warnings", result.warnings());
        return fields;
    }

    /** One row, in which each pair takes two columns. */
    void printCsv(PrintWriter out) throws IOException {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>();
        fields().forEach((key, value) -> {
            if (key.equals("warnings")) {
                cells.put(key, String.join(". ", result.warnings()));
            } else if (value instanceof List<?> pair) {
                cells.put(key + (key.equals("bits") ? "A" : "Low"), pair.get(0));
                cells.put(key + (key.equals("bits") ? "B" : "High"), pair.get(1));
            } else {
                cells.put(key, value);
            }
        });
        new Csv(out, List.copyOf(cells.keySet())).add(new ArrayList<>(cells.values()));
    }

    private String headline() {
        return switch (result.method()) {
            case GUARANTEE -> "exactly 0, by the coding's guarantee";
            case ENUMERATION -> {
                long pairs = 1L << lengths.total();
                yield "exactly " + Math.round(result.probability().value() * (double) pairs) + " in " + pairs + " ("
                        + scientific(result.probability(), RoundingMode.HALF_EVEN) + "), by counting every transcript";
            }
            case PLAIN_SAMPLING, IMPORTANCE_SAMPLING ->
                scientific(result.probability(), RoundingMode.HALF_EVEN) + ", estimated by "
                        + result.method().label().replace('-', ' ') + (result.trusted() ? "" : ", not to be trusted");
        };
    }

    private static @Nullable Double log10(TailProbability probability) {
        return Double.isFinite(probability.log10()) ? probability.log10() : null;
    }

    /** Three digits, taken from the logarithm where the value has underflowed. */
    private static String scientific(TailProbability probability, RoundingMode mode) {
        if (!Double.isFinite(probability.log10())) {
            return "0";
        }
        int exponent = (int) Math.floor(probability.log10());
        BigDecimal value = probability.value() >= Double.MIN_NORMAL
                ? BigDecimal.valueOf(probability.value())
                : BigDecimal.valueOf(Math.pow(10, probability.log10() - exponent))
                        .scaleByPowerOfTen(exponent);
        return String.format(Locale.ROOT, "%.3g", value.round(new MathContext(3, mode)));
    }
}
