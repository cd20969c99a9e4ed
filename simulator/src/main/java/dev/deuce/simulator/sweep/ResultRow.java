package dev.deuce.simulator.sweep;

import dev.deuce.codings.Whitening;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.io.document.Csv;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.NoiseDescription;
import dev.deuce.simulator.results.saved.Release;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell's row of {@code results.csv}. Nothing in it depends on time, threads or the working directory.
 *
 * @param figures the values of the columns that only a finished cell has
 */
record ResultRow(Cell cell, Sweep.Status status, String reason, Map<String, @Nullable Object> figures) {
    private static final String ONLY_SLOW = "; if the coding is only slow, raise 'roundCap'";
    private static final List<String> COLUMNS = Stream.of(
                    List.of("channel", "coding", "bitsA", "bitsB", "inputs", "noise", "status", "reason"),
                    SavedComparison.COLUMNS,
                    List.of("precisionReached", "precision", "minFailuresReached", "minFailures", "maxTrials"),
                    List.of("seed", "whitening", "key", "target", "roundCap"),
                    List.of("channelFile", "channelSha256", "plugin", "pluginSha256", "format", "version"))
            .flatMap(List::stream)
            .filter(column -> !column.equals("partial"))
            .distinct()
            .toList();

    static ResultRow pending(Cell cell) {
        return new ResultRow(cell, Sweep.Status.PENDING, "", Map.of());
    }

    static ResultRow finished(Cell cell, SavedCell file) {
        SavedComparison saved = file.comparison();
        Results results = saved.results();
        Map<String, @Nullable Object> figures = new HashMap<>();
        figures.put("version", saved.origin().version());
        figures.put("roundCap", saved.settings().roundCap().orElseThrow());
        Optional<Whitening> whitening = saved.settings().sharedWhitening();
        figures.put("whitening", whitening.isPresent() ? "fixed" : "per-trial");
        whitening.ifPresent(shared -> shared.key().ifPresent(key -> figures.put("key", key)));
        results.limit().ifPresent(limit -> figures.put("limitMeanRounds", limit));
        if (results.rows().isEmpty()) {
            figures.put("trials", 0);
            return results.errors().isEmpty()
                    ? new ResultRow(
                            cell,
                            Sweep.Status.DECLINED,
                            results.skipped().get(0).reason(),
                            figures)
                    : new ResultRow(
                            cell, Sweep.Status.ERROR, results.errors().get(0).reason(), figures);
        }
        Results.Row row = results.rows().get(0);
        figures.putAll(saved.table().get(0));
        StoppingRule stopping = cell.shared().stopping();
        stopping.precision().ifPresent(wanted -> figures.put("precisionReached", stopping.precise(row.tally())));
        stopping.minFailures()
                .ifPresent(wanted -> figures.put("minFailuresReached", stopping.hasFailures(row.tally())));
        long capped = file.cappedWithoutNoise().orElse(0);
        if (capped > 0) {
            return new ResultRow(
                    cell,
                    Sweep.Status.FAILED,
                    Failure.Kind.ROUND_CAP.label() + ": " + capped + " of the trials were not over after "
                            + results.roundCap() + " rounds, with noise or without" + ONLY_SLOW,
                    figures);
        }
        if (cell.noise().present() || !results.failed()) {
            String claim = results.guaranteeBelowBound(row)
                    ? "it claims at most " + row.guarantee().orElseThrow()
                            + " rounds, below the proved bound on the worst case"
                    : "";
            return new ResultRow(cell, Sweep.Status.OK, claim, figures);
        }
        String reason = row.tally().examples().entrySet().stream()
                .map(first -> "trial " + first.getKey() + ", " + first.getValue()
                        + (first.getValue().kind() == Failure.Kind.ROUND_CAP ? ONLY_SLOW : ""))
                .findFirst()
                .orElse("a trial took more rounds than the coding guarantees");
        return new ResultRow(cell, Sweep.Status.FAILED, reason, figures);
    }

    static void writeCsv(Writer out, List<ResultRow> rows) throws IOException {
        Csv.write(out, COLUMNS, rows.stream().map(ResultRow::values));
    }

    /** The reason as one line, whatever a plug-in put in it. */
    @Override
    public String reason() {
        return reason.replaceAll("[\\p{Cc}\\p{Cs}]+", " ").strip();
    }

    boolean imprecise() {
        return Objects.equals(figures.get("precisionReached"), false);
    }

    boolean shortOfFailures() {
        return Objects.equals(figures.get("minFailuresReached"), false);
    }

    private Map<String, @Nullable Object> values() {
        GridChannel channel = cell.channel();
        SweepSettings shared = cell.shared();
        Map<String, @Nullable Object> values = new HashMap<>(figures);
        values.put("channel", channel.rules().name());
        values.put("coding", cell.coding().name());
        // Two columns, since a spreadsheet takes 50:25 for a time of day.
        values.put("bitsA", cell.lengths().a());
        values.put("bitsB", cell.lengths().b());
        values.put("inputs", cell.inputs().label());
        values.putAll(NoiseDescription.of(cell.noise()).fields());
        values.put("status", status.label());
        values.put("reason", reason());
        shared.stopping().precision().ifPresent(precision -> values.put("precision", precision));
        shared.stopping().minFailures().ifPresent(failures -> values.put("minFailures", failures));
        values.put("maxTrials", shared.stopping().most());
        values.put("seed", cell.seed());
        values.put("target", shared.target());
        values.put("channelFile", channel.file());
        values.put("channelSha256", channel.sha256());
        cell.coding().plugin().ifPresent(plugin -> {
            values.put(
                    "plugin",
                    String.valueOf(plugin.path().toAbsolutePath().normalize().getFileName()));
            values.put("pluginSha256", plugin.saved().sha256());
        });
        values.put("format", Json.FORMAT);
        values.putIfAbsent("version", Release.VERSION);
        return values;
    }
}
