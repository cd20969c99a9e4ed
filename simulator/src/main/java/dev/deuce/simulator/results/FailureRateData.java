package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Rate;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One coding's failure rates as programs read them. Every kind is listed, since a rate of 0 has an interval too. */
record FailureRateData(Tally tally) {
    private static final String TOTAL = "failure";

    static List<String> csvColumns() {
        return Stream.concat(
                        Stream.of(TOTAL), Arrays.stream(Failure.Kind.values()).map(FailureRateData::camelCase))
                .flatMap(name -> Stream.of(name + "Rate", name + "RateCiLow", name + "RateCiHigh"))
                .toList();
    }

    Map<String, Double> csvCells() {
        Map<String, Double> cells = new HashMap<>();
        tally.failureRate().ifPresent(rate -> cells.putAll(cells(TOTAL, rate)));
        for (Failure.Kind kind : Failure.Kind.values()) {
            tally.failureRate(kind).ifPresent(rate -> cells.putAll(cells(camelCase(kind), rate)));
        }
        return cells;
    }

    Map<String, @Nullable Object> jsonFields() {
        Map<String, Share> kinds = new LinkedHashMap<>();
        for (Failure.Kind kind : Failure.Kind.values()) {
            tally.failureRate(kind).ifPresent(rate -> kinds.put(kind.label(), new Share(rate.estimate(), ends(rate))));
        }
        Optional<Rate> total = tally.failureRate();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("failureRate", total.map(Rate::estimate).orElse(null));
        fields.put("failureRateCi", total.map(FailureRateData::ends).orElse(null));
        fields.put("failureRatesByKind", kinds);
        return fields;
    }

    private static Map<String, Double> cells(String name, Rate rate) {
        return Map.of(name + "Rate", rate.estimate(), name + "RateCiLow", rate.low(), name + "RateCiHigh", rate.high());
    }

    private static List<Double> ends(Rate rate) {
        return List.of(rate.low(), rate.high());
    }

    private static String camelCase(Failure.Kind kind) {
        return Pattern.compile("-(.)")
                .matcher(kind.label())
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    record Share(double rate, List<Double> ci) {}
}
