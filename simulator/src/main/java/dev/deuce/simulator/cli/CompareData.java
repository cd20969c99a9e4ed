package dev.deuce.simulator.cli;

import dev.deuce.codings.Whitening;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A comparison as programs read it. */
record CompareData(Results results, List<CompareError> errors, long target, Replay replay) {
    private static final List<String> CSV_COLUMNS = List.of(
            "coding",
            "trials",
            "failures",
            "mean",
            "meanCiLow",
            "meanCiHigh",
            "sd",
            "min",
            "max",
            "roundsPerBit",
            "overTarget",
            "points",
            "aboveLimit",
            "guarantee",
            "limitMeanRounds",
            "partial",
            "noise");

    void printJson(PrintWriter out) throws IOException {
        Settings settings = results.settings();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("channel", replay.channel());
        fields.put("bits", List.of(settings.lengths().a(), settings.lengths().b()));
        fields.put("inputs", settings.inputs().label());
        fields.put("seed", settings.seed());
        Optional<Whitening> whitening = settings.sharedWhitening();
        fields.put(
                "whitening",
                whitening.map(w -> w.key().isPresent() ? "fixed" : "none").orElse("per-trial"));
        fields.put("key", Json.orNull(whitening.orElse(Whitening.NONE).key()));
        fields.put("trials", results.requested());
        fields.put("target", target);
        fields.put("roundCap", settings.referee().roundCap(settings.lengths()));
        fields.put("noise", settings.noise().probability());
        fields.put("partial", results.partial());
        fields.put("limit", Collections.singletonMap("meanRounds", limit()));
        fields.put("results", results.rows().stream().map(this::jsonRow).toList());
        fields.put(
                "skipped",
                results.skipped().stream()
                        .map(absent -> new Skipped(absent.coding(), absent.reason()))
                        .toList());
        fields.put("errors", errors);
        Json.print(out, fields);
    }

    void printCsv(PrintWriter out) throws IOException {
        List<String> columns = new ArrayList<>(CSV_COLUMNS);
        columns.addAll(FailureRateData.csvColumns());
        Csv csv = new Csv(out, columns);
        for (Results.Row row : results.rows()) {
            Map<String, @Nullable Object> cells = figures(row);
            interval(row).ifPresent(ends -> cells.putAll(Map.of("meanCiLow", ends.get(0), "meanCiHigh", ends.get(1))));
            cells.put("limitMeanRounds", limit());
            cells.put("partial", results.partial());
            cells.put("noise", results.settings().noise().probability());
            cells.putAll(new FailureRateData(row.tally()).csvCells());
            csv.add(columns.stream().map(cells::get).toList());
        }
    }

    private Map<String, @Nullable Object> jsonRow(Results.Row row) {
        Map<String, Long> kinds = new LinkedHashMap<>();
        row.tally().failuresByKind().forEach((kind, count) -> kinds.put(kind.label(), count));
        List<Example> examples = new ArrayList<>();
        row.tally()
                .examples()
                .forEach((trial, failure) -> examples.add(new Example(
                        trial, failure.kind().label(), failure.message(), replay.command(row.coding(), trial))));
        Map<String, @Nullable Object> fields = figures(row);
        fields.put("failuresByKind", kinds);
        fields.putAll(new FailureRateData(row.tally()).jsonFields());
        fields.put("failureExamples", examples);
        fields.put("histogram", row.tally().histogram());
        return fields;
    }

    private Map<String, @Nullable Object> figures(Results.Row row) {
        Optional<Statistics> statistics = row.tally().statistics();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("coding", row.coding());
        fields.put("trials", row.tally().trials());
        fields.put("failures", row.tally().failures());
        fields.put("mean", statistics.map(Statistics::mean).orElse(null));
        fields.put("meanCi", interval(row).orElse(null));
        fields.put(
                "sd",
                statistics
                        .flatMap(Statistics::spread)
                        .map(Statistics.Spread::sd)
                        .orElse(null));
        fields.put("min", statistics.map(Statistics::min).orElse(null));
        fields.put("max", statistics.map(Statistics::max).orElse(null));
        fields.put("roundsPerBit", results.roundsPerBit(row).orElse(null));
        fields.put("overTarget", row.tally().over(target));
        fields.put("points", results.points(row).orElse(null));
        fields.put("aboveLimit", results.aboveLimit(row).orElse(null));
        fields.put("guarantee", Json.orNull(row.guarantee()));
        fields.put("guaranteeBroken", results.guaranteeBroken(row));
        fields.put("farBelowLimit", results.farBelowLimit(row));
        return fields;
    }

    private static Optional<List<Double>> interval(Results.Row row) {
        return row.tally()
                .statistics()
                .flatMap(s ->
                        s.spread().map(spread -> List.of(s.mean() - spread.margin(), s.mean() + spread.margin())));
    }

    private @Nullable Double limit() {
        return results.limit().isPresent() ? results.limit().getAsDouble() : null;
    }

    record Skipped(String coding, String reason) {}

    record Example(long trial, String kind, String message, String replay) {}
}
