package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.deuce.simulator.experiment.Rate;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.saved.Replay;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One coding's results, key for key. Only the counts are read back: every statistic is derived from them again.
 * Jackson leaves the ignored keys null, so their types are boxed.
 */
@JsonIgnoreProperties(
        value = {
            "failures",
            "meanCi",
            "sd",
            "min",
            "max",
            "roundsPerBit",
            "overTarget",
            "points",
            "aboveLimit",
            "guaranteeBroken",
            "guaranteeBelowBound",
            "farBelowLimit",
            "failureRate",
            "failureRateCi",
            "failureRatesByKind",
            "bitErrorRate"
        },
        allowGetters = true)
record RowJson(
        @JsonProperty(required = true) String coding,
        @JsonProperty(required = true) long trials,
        Long failures,
        @Nullable Double mean,
        @Nullable List<Double> meanCi,
        @Nullable Double sd,
        @Nullable Long min,
        @Nullable Long max,
        @Nullable Double roundsPerBit,
        Long overTarget,
        @Nullable Integer points,
        @Nullable Double aboveLimit,
        @Nullable Long guarantee,
        @Nullable Boolean guaranteeClaimed,
        @Nullable Long worstCaseLimit,
        Boolean guaranteeBelowBound,
        Boolean guaranteeBroken,
        Boolean farBelowLimit,
        @JsonProperty(required = true) Map<String, Long> failuresByKind,
        @Nullable Double failureRate,
        @Nullable List<Double> failureRateCi,
        Map<String, RateJson> failureRatesByKind,
        @Nullable Long wrongBits,
        @Nullable Double bitErrorRate,
        List<String> notes,
        List<Example> failureExamples,
        @JsonProperty(required = true) Map<Long, Long> histogram) {

    private static final String FIGURES = "coding,trials,failures,mean,meanCiLow,meanCiHigh,sd,min,max,roundsPerBit,"
            + "overTarget,points,aboveLimit,guarantee,guaranteeClaimed,guaranteeBelowBound,limitMeanRounds,partial,noise,noiseFromA,noiseFromB,customNoise,noiseModel,"
            + "wrongBits,bitErrorRate,notes";

    static final List<String> COLUMNS = Stream.concat(
                    Stream.of(FIGURES.split(",", -1)),
                    Stream.concat(
                                    Stream.of("failure"),
                                    Stream.of(Failure.Kind.values()).map(Failure.Kind::label))
                            .map(RowJson::rateColumn)
                            .flatMap(rate -> Stream.of(rate, rate + "CiLow", rate + "CiHigh")))
            .toList();

    record RateJson(double rate, List<Double> ci) {
        RateJson(Rate rate) {
            this(rate.estimate(), List.of(rate.low(), rate.high()));
        }
    }

    record Example(
            @JsonProperty(required = true) long trial,
            @JsonProperty(required = true) String kind,
            @JsonProperty(required = true) String message,
            @Nullable String replay) {}

    static RowJson of(Results results, Results.Row row, Origin origin, long target) {
        Tally tally = row.tally();
        Map<String, Long> counts = new LinkedHashMap<>();
        tally.failuresByKind().forEach((kind, count) -> counts.put(kind.label(), count));
        Map<String, RateJson> rates = new LinkedHashMap<>();
        for (Failure.Kind kind : Failure.Kind.values()) {
            tally.failureRate(kind).ifPresent(rate -> rates.put(kind.label(), new RateJson(rate)));
        }
        Replay replay = origin.replay(results.settings());
        List<Example> examples = new ArrayList<>();
        tally.examples()
                .forEach((trial, failure) -> examples.add(new Example(
                        trial,
                        failure.kind().label(),
                        failure.message(),
                        replay.trial(origin.nameToday(row.coding()), trial).orElse(null))));
        Optional<Statistics> rounds = tally.statistics();
        Optional<RateJson> total = tally.failureRate().map(RateJson::new);
        return new RowJson(
                row.coding(),
                tally.trials(),
                tally.failures(),
                rounds.map(Statistics::mean).orElse(null),
                rounds.flatMap(RowJson::interval).orElse(null),
                rounds.flatMap(Statistics::spread).map(Statistics.Spread::sd).orElse(null),
                rounds.map(Statistics::min).orElse(null),
                rounds.map(Statistics::max).orElse(null),
                results.roundsPerBit(row).orElse(null),
                tally.over(target),
                results.points(row).orElse(null),
                results.aboveLimit(row).orElse(null),
                Json.orNull(row.guarantee()),
                row.guaranteeClaimed(),
                Json.orNull(row.worstCaseLimit()),
                results.guaranteeBelowBound(row),
                results.guaranteeBroken(row),
                results.farBelowLimit(row),
                counts,
                total.map(RateJson::rate).orElse(null),
                total.map(RateJson::ci).orElse(null),
                rates,
                Json.orNull(tally.wrongBits()),
                results.bitErrorRate(row).orElse(null),
                row.notes(),
                examples,
                tally.histogram());
    }

    /** Returns the row that was saved, or refuses counts that contradict each other or the trials that were done. */
    Results.Row toRow(long completed) {
        if (Stream.concat(histogram.values().stream(), failuresByKind.values().stream())
                        .anyMatch(count -> count > completed)
                || histogram.keySet().stream().anyMatch(rounds -> rounds < 0)) {
            throw new IllegalArgumentException("the histogram or the failures do not match 'trials'");
        }
        Map<Failure.Kind, Long> counts = new EnumMap<>(Failure.Kind.class);
        failuresByKind.forEach((label, count) -> counts.put(kind(label), count));
        Map<Long, Failure> examples = new HashMap<>();
        failureExamples.forEach(
                example -> examples.put(example.trial, new Failure(kind(example.kind), example.message)));
        Tally tally = Tally.of(histogram, counts, examples, optional(wrongBits));
        double derived = tally.statistics().map(Statistics::mean).orElse(0.0);
        if (trials != completed
                || tally.trials() != trials
                || Math.abs(derived - (mean == null ? 0 : mean)) > 1e-9 * derived) {
            throw new IllegalArgumentException("the histogram and the failures do not match 'trials' and 'mean'");
        }
        // Version 0.1 did not write whether a guarantee is a claim. Only guarded had a proved one.
        boolean claimed = guarantee != null && Objects.requireNonNullElse(guaranteeClaimed, !coding.equals("guarded"));
        return new Results.Row(coding, optional(guarantee), tally, claimed, optional(worstCaseLimit), notes);
    }

    private static OptionalLong optional(@Nullable Long value) {
        return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }

    /** Returns the figures as cells of a table: each end of an interval has a key, and the long lists are left out. */
    Map<String, @Nullable Object> cells() {
        Map<String, @Nullable Object> cells = Json.fields(this);
        cells.keySet().removeAll(Set.of("failureRatesByKind", "failureExamples", "histogram"));
        cells.put("notes", notes.isEmpty() ? null : String.join(" ", notes));
        putEnds(cells, "mean", meanCi);
        putEnds(cells, "failureRate", failureRateCi);
        failureRatesByKind.forEach((kind, rate) -> {
            cells.put(rateColumn(kind), rate.rate);
            putEnds(cells, rateColumn(kind), rate.ci);
        });
        return cells;
    }

    private static void putEnds(Map<String, @Nullable Object> cells, String figure, @Nullable List<Double> interval) {
        if (interval != null) {
            cells.putAll(Map.of(figure + "CiLow", interval.get(0), figure + "CiHigh", interval.get(1)));
        }
    }

    private static Optional<List<Double>> interval(Statistics rounds) {
        return rounds.spread().map(spread -> List.of(rounds.mean() - spread.margin(), rounds.mean() + spread.margin()));
    }

    /** Turns {@code round-cap} into {@code roundCapRate}. */
    private static String rateColumn(String kind) {
        return Pattern.compile("-(.)")
                .matcher(kind + "-rate")
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    private static Failure.Kind kind(String label) {
        return Stream.of(Failure.Kind.values())
                .filter(kind -> kind.label().equalsIgnoreCase(label.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown kind of failure '" + label + "'"));
    }
}
