package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.ChannelTree;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.document.Node;
import dev.deuce.simulator.io.document.NoiseTree;
import dev.deuce.simulator.io.document.SavedJson;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A saved comparison, key for key. Jackson writes and reads it. */
@JsonIgnoreProperties(
        value = {"channelRules", "noiseTables"},
        allowGetters = true)
record ComparisonJson(
        @Nullable String version,
        @JsonProperty(required = true) String channel,
        List<Long> bits,
        @JsonProperty(required = true) String inputs,
        @JsonProperty(required = true) long seed,
        @JsonProperty(required = true) String whitening,
        @Nullable Long key,
        @JsonProperty(required = true) long trials,
        @JsonProperty(required = true) long target,
        @Nullable Boolean targetChosen,
        @JsonProperty(required = true) long roundCap,
        @Nullable Double noise,
        @Nullable Double noiseFromA,
        @Nullable Double noiseFromB,
        @Nullable String customNoise,
        @Nullable String noiseModel,
        @Nullable Object noiseTables,
        List<Origin.Plugin> plugins,
        @Nullable Double pluginTimeout,
        @JsonProperty(required = true) boolean partial,
        @JsonProperty(required = true) Limit limit,
        List<RowJson> results,
        List<Skipped> skipped,
        List<CompareError> errors,
        @Nullable Object channelRules) {

    record Limit(@Nullable Double meanRounds) {}

    record Skipped(
            @JsonProperty(required = true) String coding,
            @JsonProperty(required = true) String reason) {}

    static ComparisonJson of(Results results, Origin origin, OptionalLong chosenTarget, List<CompareError> errors) {
        long target = chosenTarget.orElse(SavedComparison.DEFAULT_TARGET);
        Settings settings = results.settings();
        Optional<Whitening> whitening = settings.sharedWhitening();
        NoiseDescription noise = NoiseDescription.of(settings.noise());
        return new ComparisonJson(
                origin.version(),
                origin.channel(),
                List.of((long) settings.lengths().a(), (long) settings.lengths().b()),
                settings.inputs().label(),
                settings.seed(),
                whitening
                        .map(shared -> shared.key().isPresent() ? "fixed" : "none")
                        .orElse("per-trial"),
                Json.orNull(whitening.orElse(Whitening.NONE).key()),
                results.requested(),
                target,
                chosenTarget.isPresent(),
                results.roundCap(),
                noise.noise(),
                noise.noiseFromA(),
                noise.noiseFromB(),
                noise.customNoise(),
                noise.noiseModel(),
                noise.noiseTables(),
                origin.plugins(),
                origin.pluginTimeout(),
                results.partial(),
                new Limit(results.limit().isPresent() ? results.limit().getAsDouble() : null),
                results.rows().stream()
                        .map(row -> RowJson.of(results, row, origin, target))
                        .toList(),
                results.skipped().stream()
                        .map(absent -> new Skipped(absent.coding(), absent.reason()))
                        .toList(),
                errors,
                isBuiltIn(origin.channel(), settings.channel()) ? null : ChannelTree.describe(settings.channel()));
    }

    /**
     * Reads a file.
     *
     * @param channels those read so far, since the many cells of a sweep share a few channels, which may be large
     */
    static SavedComparison read(Path file, Map<Channel, Channel> channels) throws IOException {
        SavedJson saved = SavedJson.read(file, "the output of 'deuce compare --format json'", "results", "limit");
        ComparisonJson json = saved.as(ComparisonJson.class);
        Node.Mapping root = saved.root();
        try {
            Node rules = root.find("channelRules").orElse(new Node.Null(root.place()));
            Channel channel =
                    rules instanceof Node.Null ? Channels.named(json.channel) : ChannelTree.read(rules, json.channel);
            Settings settings = json.settings(channels.computeIfAbsent(channel, first -> first), root);
            String version = Objects.requireNonNullElse(json.version, "unknown");
            Origin origin = new Origin(version, json.channel, json.plugins, json.pluginTimeout);
            long target = count(root, "target");
            boolean chosen = target != SavedComparison.DEFAULT_TARGET || Objects.equals(json.targetChosen, true);
            return new SavedComparison(
                    json.toResults(settings, root),
                    origin,
                    chosen ? OptionalLong.of(target) : OptionalLong.empty(),
                    json.errors);
        } catch (IllegalArgumentException e) {
            throw root.place().error(String.valueOf(e.getMessage()));
        }
    }

    private Settings settings(Channel rules, Node.Mapping root) throws IOException {
        if (bits.size() != 2 || bits.stream().anyMatch(length -> length < 0 || length > Bits.MAX_LENGTH)) {
            throw root.get("bits").place().error("'bits' must hold two lengths from 0 to " + Bits.MAX_LENGTH);
        }
        Optional<Whitening> shared =
                switch (root.get("whitening").asOneOf("whitening", List.of("fixed", "none", "per-trial"))) {
                    case "fixed" ->
                        Optional.of(Whitening.keyed(root.get("key").asWhole("'key'", Long.MIN_VALUE, Long.MAX_VALUE)));
                    case "none" -> Optional.of(Whitening.NONE);
                    default -> Optional.empty();
                };
        Optional<Node> tables = root.filled("noiseTables");
        return new Settings(
                rules,
                new Lengths(bits.get(0).intValue(), bits.get(1).intValue()),
                root.get("inputs").asOneOf("kind of inputs", InputKind.values(), InputKind::label),
                seed,
                shared,
                OptionalLong.of(count(root, "roundCap")),
                tables.isPresent()
                        ? NoiseTree.read(tables.get(), "table")
                        : new NoiseDescription(noise, noiseFromA, noiseFromB, customNoise, noiseModel, null).toNoise());
    }

    private Results toResults(Settings settings, Node.Mapping root) throws IOException {
        long requested = root.get("trials").asWhole("'trials'", 1, Comparison.MAX_TRIALS);
        long completed =
                !partial ? requested : results.isEmpty() ? 0 : results.get(0).trials();
        List<Results.Row> rows = new ArrayList<>();
        for (RowJson row : results) {
            try {
                rows.add(row.toRow(Math.min(completed, requested)));
            } catch (IllegalArgumentException e) {
                throw root.get("results")
                        .asList("'results'")
                        .get(rows.size())
                        .place()
                        .error(String.valueOf(e.getMessage()));
            }
        }
        return new Results(
                settings,
                requested,
                completed,
                limit.meanRounds == null ? OptionalDouble.empty() : OptionalDouble.of(limit.meanRounds),
                rows,
                skipped.stream()
                        .map(absent -> new Results.Absent(absent.coding, absent.reason))
                        .toList(),
                errors.stream().flatMap(error -> error.toAbsent().stream()).toList());
    }

    private static long count(Node.Mapping root, String key) throws IOException {
        return root.get(key).asWhole("'" + key + "'", 0, Long.MAX_VALUE);
    }

    /** A channel from a file or from Java may bear the name of a built-in one, even with parameters that it lacks. */
    private static boolean isBuiltIn(String spec, Channel channel) {
        try {
            return Channels.named(spec).equals(channel);
        } catch (IllegalArgumentException notBuiltIn) {
            return false;
        }
    }
}
