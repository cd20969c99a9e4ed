package dev.deuce.simulator.results;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.internal.document.ChannelTree;
import dev.deuce.simulator.internal.document.Node;
import dev.deuce.simulator.internal.document.SavedJson;
import dev.deuce.simulator.match.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Reads what {@link CompareData} wrote. It takes the counts and derives every statistic from them again. */
final class SavedReader {
    /** The cells of a sweep share a few channels, which may be large. */
    private final Map<Channel, Channel> channels = new HashMap<>();

    SavedComparison read(Path file) throws IOException {
        Fields root =
                new Fields(SavedJson.read(file, "the output of 'deuce compare --format json'", "results", "limit"));
        try {
            return comparison(root);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private SavedComparison comparison(Fields root) throws IOException {
        long requested = root.whole("trials", 1, Comparison.MAX_TRIALS);
        List<Results.Row> rows = new ArrayList<>();
        for (Fields row : root.objects("results")) {
            rows.add(new Results.Row(row.text("coding"), row.optionalCount("guarantee"), tally(row)));
        }
        boolean partial = root.text("partial").equals("true");
        long completed =
                !partial ? requested : rows.isEmpty() ? 0 : rows.get(0).tally().trials();
        if (completed > requested || rows.stream().anyMatch(row -> row.tally().trials() != completed)) {
            throw root.error("the codings' trials do not match 'trials'");
        }
        List<Results.Absent> skipped = new ArrayList<>();
        for (Fields absent : root.objects("skipped")) {
            skipped.add(new Results.Absent(absent.text("coding"), absent.text("reason")));
        }
        List<CompareError> errors = new ArrayList<>();
        List<Results.Absent> broken = new ArrayList<>();
        for (Fields error : root.objects("errors")) {
            String coding = error.textOrNull("coding");
            String jar = error.textOrNull("jar");
            OptionalLong trial = error.optionalCount("trial");
            errors.add(new CompareError(
                    coding, error.text("reason"), jar, CompareData.orNull(trial), error.textOrNull("replay")));
            if (coding != null && jar == null) {
                broken.add(new Results.Absent(coding, error.text("reason"), trial));
            }
        }
        Double bound = root.object("limit").numberOrNull("meanRounds");
        OptionalDouble limit = bound == null ? OptionalDouble.empty() : OptionalDouble.of(bound);
        Results results = new Results(settings(root), requested, completed, limit, rows, skipped, broken);
        return new SavedComparison(results, origin(root), root.count("target"), errors);
    }

    private Settings settings(Fields root) throws IOException {
        Optional<Node> rules = root.find("channelRules");
        Channel channel = rules.isPresent()
                ? ChannelTree.read(rules.get(), root.text("channel"))
                : Channels.named(root.text("channel"));
        List<Node> bits = root.mapping().get("bits").asList("'bits'");
        if (bits.size() != 2) {
            throw root.error("'bits' must hold two lengths");
        }
        return new Settings(
                channels.computeIfAbsent(channel, first -> first),
                new Lengths(length(bits.get(0)), length(bits.get(1))),
                root.mapping().get("inputs").asOneOf("kind of inputs", InputKind.values(), InputKind::label),
                root.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE),
                whitening(root),
                OptionalLong.of(root.count("roundCap")),
                new SymmetricNoise(Objects.requireNonNullElse(root.numberOrNull("noise"), 0.0)));
    }

    private static int length(Node node) throws IOException {
        return (int) node.asWhole("a length", 0, Bits.MAX_LENGTH);
    }

    private static Optional<Whitening> whitening(Fields root) throws IOException {
        return switch (root.mapping().get("whitening").asOneOf("whitening", List.of("fixed", "none", "per-trial"))) {
            case "fixed" -> Optional.of(Whitening.keyed(root.whole("key", Long.MIN_VALUE, Long.MAX_VALUE)));
            case "none" -> Optional.of(Whitening.NONE);
            default -> Optional.empty();
        };
    }

    private static Origin origin(Fields root) throws IOException {
        List<Plugin> plugins = new ArrayList<>();
        for (Fields plugin : root.objects("plugins")) {
            plugins.add(new Plugin(plugin.text("path"), plugin.textOrNull("sha256")));
        }
        String version = Objects.requireNonNullElse(root.textOrNull("version"), "unknown");
        return new Origin(version, root.text("channel"), plugins, root.numberOrNull("pluginTimeout"));
    }

    private static Tally tally(Fields row) throws IOException {
        Map<Long, Long> histogram = new HashMap<>();
        for (Node.Entry bar : row.object("histogram").entries()) {
            histogram.put(bar.key().asWhole("a number of rounds", 0, Long.MAX_VALUE), count(bar));
        }
        Map<Failure.Kind, Long> failures = new EnumMap<>(Failure.Kind.class);
        for (Node.Entry entry : row.object("failuresByKind").entries()) {
            failures.put(kind(entry.key()), count(entry));
        }
        Map<Long, Failure> examples = new HashMap<>();
        for (Fields example : row.objects("failureExamples")) {
            examples.put(
                    example.count("trial"), new Failure(kind(example.mapping().get("kind")), example.text("message")));
        }
        Tally tally = Tally.of(histogram, failures, examples);
        double mean = tally.statistics().map(Statistics::mean).orElse(0.0);
        double savedMean = Objects.requireNonNullElse(row.numberOrNull("mean"), 0.0);
        if (tally.trials() != row.count("trials") || Math.abs(mean - savedMean) > 1e-9 * mean) {
            throw row.error("the histogram and the failures do not match 'trials' and 'mean'");
        }
        return tally;
    }

    private static long count(Node.Entry entry) throws IOException {
        return entry.value().asWhole("a count of trials", 1, Comparison.MAX_TRIALS);
    }

    private static Failure.Kind kind(Node node) throws IOException {
        return node.asOneOf("kind of failure", Failure.Kind.values(), Failure.Kind::label);
    }
}
