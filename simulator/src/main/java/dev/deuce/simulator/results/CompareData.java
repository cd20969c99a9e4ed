package dev.deuce.simulator.results;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.internal.document.ChannelTree;
import dev.deuce.simulator.io.ChannelFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A comparison as programs read it. */
record CompareData(Results results, List<CompareError> errors, long target, Origin origin) {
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

    static List<String> columns() {
        return Stream.concat(CSV_COLUMNS.stream(), FailureRateData.csvColumns().stream())
                .toList();
    }

    static @Nullable Long orNull(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }

    Map<String, @Nullable Object> json() {
        Settings settings = results.settings();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("version", origin.version());
        fields.put("channel", origin.channel());
        fields.put("bits", List.of(settings.lengths().a(), settings.lengths().b()));
        fields.put("inputs", settings.inputs().label());
        fields.put("seed", settings.seed());
        Optional<Whitening> whitening = settings.sharedWhitening();
        fields.put(
                "whitening",
                whitening.map(w -> w.key().isPresent() ? "fixed" : "none").orElse("per-trial"));
        fields.put("key", orNull(whitening.orElse(Whitening.NONE).key()));
        fields.put("trials", results.requested());
        fields.put("target", target);
        fields.put("roundCap", settings.referee().roundCap(settings.lengths()));
        fields.put("noise", settings.noise().probability());
        fields.put("plugins", origin.plugins());
        fields.put("pluginTimeout", origin.pluginTimeout());
        fields.put("partial", results.partial());
        fields.put("limit", Collections.singletonMap("meanRounds", limit()));
        fields.put("results", results.rows().stream().map(this::jsonRow).toList());
        fields.put(
                "skipped",
                results.skipped().stream()
                        .map(absent -> new Skipped(absent.coding(), absent.reason()))
                        .toList());
        fields.put("errors", errors);
        fields.put("channelRules", isBuiltIn(settings.channel()) ? null : ChannelTree.describe(settings.channel()));
        return fields;
    }

    Map<String, @Nullable Object> cells(Results.Row row) {
        Map<String, @Nullable Object> cells = figures(row);
        interval(row).ifPresent(ends -> cells.putAll(Map.of("meanCiLow", ends.get(0), "meanCiHigh", ends.get(1))));
        cells.put("limitMeanRounds", limit());
        cells.put("partial", results.partial());
        cells.put("noise", results.settings().noise().probability());
        cells.putAll(new FailureRateData(row.tally()).csvCells());
        return cells;
    }

    private boolean isBuiltIn(Channel channel) {
        return ChannelFile.isBuiltIn(origin.channel())
                && Channels.named(origin.channel()).equals(channel);
    }

    private Map<String, @Nullable Object> jsonRow(Results.Row row) {
        Map<String, Long> kinds = new LinkedHashMap<>();
        row.tally().failuresByKind().forEach((kind, count) -> kinds.put(kind.label(), count));
        Replay replay = origin.replay(results.settings());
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
        fields.put("guarantee", orNull(row.guarantee()));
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
