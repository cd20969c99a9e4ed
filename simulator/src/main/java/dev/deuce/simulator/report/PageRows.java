package dev.deuce.simulator.report;

import dev.deuce.codings.Whitening;
import dev.deuce.codings.resilient.Resilient;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.CompareError;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.Replay;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The data of a comparison for the page: a row for each coding, with its setting. A missing figure has no key. */
final class PageRows {
    /** The page takes intervals as pairs and derives rates from counts, so these columns would only enlarge it. */
    private static final Pattern UNUSED =
            Pattern.compile("(?!bitErrorRate).*(Rate|CiLow|CiHigh)|(noise|customNoise).*");

    private PageRows() {}

    /** Returns the rows. They refer to the channel by its number on the page. */
    static List<Map<String, Object>> of(SavedComparison comparison, int channel, SweepIndex goals) {
        Results results = comparison.results();
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Map<String, @Nullable Object> figures : comparison.table()) {
            Map<String, Object> row = new TreeMap<>();
            figures.forEach((key, value) -> {
                if (value != null && !UNUSED.matcher(key).matches()) {
                    row.put(key, value);
                }
            });
            Tally tally = results.rows().get(rows.size()).tally();
            if (!tally.histogram().isEmpty()) {
                row.put("bins", Bins.of(tally.histogram()));
            }
            Optional<Double> margin =
                    tally.statistics().flatMap(Statistics::spread).map(Statistics.Spread::margin);
            margin.ifPresent(half -> row.put("margin", half));
            goals.precision().ifPresent(wanted -> {
                boolean reached = tally.trials() - tally.failures() >= SweepIndex.FEWEST_SUCCESSES
                        && margin.orElseThrow() <= wanted;
                if (!reached && !results.partial()) {
                    row.put("missedPrecision", wanted);
                }
            });
            goals.minFailures().ifPresent(wanted -> {
                if (tally.failures() < wanted && !results.partial()) {
                    row.put("missedFailures", wanted);
                }
            });
            rows.add(row);
        }
        for (Results.Absent absent : results.skipped()) {
            rows.add(new TreeMap<>(Map.of("coding", absent.coding(), "declined", absent.reason())));
        }
        for (CompareError error : comparison.errors()) {
            if (error.coding() != null) {
                rows.add(new TreeMap<>(Map.of("coding", error.coding(), "error", error.reason())));
            }
        }
        Settings settings = results.settings();
        rows.forEach(row -> row.put("coding", nameToday(comparison, String.valueOf(row.get("coding")))));
        String codings = rows.stream()
                .map(row -> String.valueOf(row.get("coding")))
                .distinct()
                .collect(Collectors.joining(","));
        for (Map<String, Object> row : rows) {
            row.put("channel", channel);
            row.put("bits", List.of(settings.lengths().a(), settings.lengths().b()));
            row.put("inputs", settings.inputs().label());
            PageNoise.put(row, settings.noise());
            // As text, since JavaScript would round a long.
            row.put("seed", Long.toString(settings.seed()));
            row.put("key", settings.sharedWhitening().map(Whitening::toString).orElse("a new key in each trial"));
            if (comparison.showsTarget()) {
                row.put("target", comparison.target());
            } else {
                row.remove("overTarget");
            }
            row.put("requested", results.requested());
            command(comparison, results, codings).ifPresent(command -> row.put("command", command));
            row.put("origin", describe(comparison.origin()));
            results.limit().ifPresent(limit -> row.put("limit", limit));
        }
        return rows;
    }

    /** One name on the page stands for one protocol, whichever version stored the results. */
    static String nameToday(SavedComparison comparison, String coding) {
        Noise noise = comparison.settings().noise();
        boolean unchanged = !noise.present() || noise.equals(new SymmetricNoise(Resilient.DEFAULT_NOISE));
        return unchanged ? coding : comparison.origin().nameToday(coding);
    }

    /** Returns the command that repeats the trials that were done, if one can. */
    private static Optional<String> command(SavedComparison comparison, Results results, String codings) {
        Origin origin = comparison.origin();
        List<String> plugins =
                origin.plugins().stream().map(Origin.Plugin::path).toList();
        return new Replay(origin.channel(), results.settings(), plugins, origin.pluginTimeout())
                .comparison(
                        codings,
                        results,
                        comparison.showsTarget() ? OptionalLong.of(comparison.target()) : OptionalLong.empty());
    }

    private static String describe(Origin origin) {
        return origin.plugins().stream()
                .filter(plugin -> plugin.sha256() != null)
                .map(plugin -> " The plug-in " + plugin.path() + " had the SHA-256 digest " + plugin.sha256() + ".")
                .collect(Collectors.joining("", "Run with Deuce " + origin.version() + ".", ""));
    }
}
