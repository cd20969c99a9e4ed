package dev.deuce.simulator.report;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.CompareError;
import dev.deuce.simulator.results.SavedComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns a comparison into the page's cells, one for each coding. A figure that does not exist has no key. */
final class Cells {
    private Cells() {}

    static List<String> codings(SavedComparison comparison) {
        Results results = comparison.results();
        return Stream.of(
                        results.rows().stream().map(Results.Row::coding),
                        results.skipped().stream().map(Results.Absent::coding),
                        comparison.errors().stream().flatMap(error -> Stream.ofNullable(error.coding())))
                .flatMap(names -> names)
                .toList();
    }

    static List<Map<String, Object>> of(SavedComparison comparison, int channel) {
        Results results = comparison.results();
        List<Map<String, Object>> cells = new ArrayList<>();
        results.rows().forEach(row -> cells.add(figures(results, row, comparison.target())));
        for (Results.Absent absent : results.skipped()) {
            cells.add(new TreeMap<>(Map.of("coding", absent.coding(), "declined", absent.reason())));
        }
        for (CompareError error : comparison.errors()) {
            if (error.coding() != null) {
                cells.add(new TreeMap<>(Map.of("coding", error.coding(), "error", error.reason())));
            }
        }
        Map<String, Object> setting = setting(comparison, results, channel);
        cells.forEach(cell -> cell.putAll(setting));
        return cells;
    }

    private static Map<String, Object> setting(SavedComparison comparison, Results results, int channel) {
        Settings settings = results.settings();
        Map<String, Object> fields = new TreeMap<>();
        fields.put("channel", channel);
        fields.put("bits", List.of(settings.lengths().a(), settings.lengths().b()));
        fields.put("inputs", settings.inputs().label());
        fields.put("noise", settings.noise().probability());
        fields.put("draw", String.join(" ", Recipe.draw(settings)));
        fields.put("target", comparison.target());
        fields.put("requested", results.requested());
        fields.put("command", Recipe.command(comparison, codings(comparison)));
        fields.put("origin", Recipe.origin(comparison.origin()));
        results.limit().ifPresent(limit -> fields.put("limit", limit));
        return fields;
    }

    private static Map<String, Object> figures(Results results, Results.Row row, long target) {
        Tally tally = row.tally();
        Map<String, Long> kinds = new TreeMap<>();
        tally.failuresByKind().forEach((kind, count) -> kinds.put(kind.label(), count));
        Map<String, Object> fields = new TreeMap<>();
        fields.put("coding", row.coding());
        fields.put("trials", tally.trials());
        fields.put("failures", tally.failures());
        fields.put("failuresByKind", kinds);
        fields.put("overTarget", tally.over(target));
        fields.put("guaranteeBroken", results.guaranteeBroken(row));
        fields.put("farBelowLimit", results.farBelowLimit(row));
        row.guarantee().ifPresent(rounds -> fields.put("guarantee", rounds));
        results.roundsPerBit(row).ifPresent(ratio -> fields.put("roundsPerBit", ratio));
        results.aboveLimit(row).ifPresent(rounds -> fields.put("aboveLimit", rounds));
        tally.failureRate().ifPresent(rate -> fields.put("failureRateCi", List.of(rate.low(), rate.high())));
        tally.statistics().ifPresent(statistics -> {
            double mean = statistics.mean();
            fields.putAll(Map.of("mean", mean, "min", statistics.min(), "max", statistics.max()));
            fields.put("bins", Bins.of(tally.histogram()));
            statistics.spread().ifPresent(spread -> {
                fields.put("sd", spread.sd());
                fields.put("meanCi", List.of(mean - spread.margin(), mean + spread.margin()));
            });
        });
        return fields;
    }
}
