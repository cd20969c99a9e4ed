package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.Document;
import dev.deuce.simulator.io.document.Node;
import dev.deuce.simulator.io.document.NoiseSource;
import dev.deuce.simulator.match.Disturbance;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a sweep file, in the format that {@code docs/commands.md} describes, and checks all of it. */
final class SweepFile {

    private final Path file;
    private final Node.Mapping root;

    /** Each noise is checked against every channel, but its file is read once. */
    private final Map<String, NoiseSource> noisesRead = new HashMap<>();

    SweepFile(Path file) throws IOException {
        this.file = file;
        root = Document.read(file).asMapping("a sweep file");
        root.checkFormat();
        root.allowOnly(
                "format",
                "description",
                "channels",
                "codings",
                "bits",
                "inputs",
                "noise",
                "plugins",
                "seed",
                "trials",
                "precision",
                "minFailures",
                "maxTrials",
                "target",
                "roundCap");
    }

    SweepSettings settings(@Nullable Double pluginTimeout) throws IOException {
        boolean listed = Axis.given(root, "seed").orElse(null) instanceof Node.Sequence;
        return new SweepSettings(
                seeds().get(0),
                listed,
                stopping(),
                whole("target", 0, Long.MAX_VALUE),
                whole("roundCap", 0, Long.MAX_VALUE),
                pluginTimeout);
    }

    /** Returns the grid in its order, in which the seed changes fastest and the channel slowest. */
    List<Cell> cells(CodingResolver catalogue, SweepSettings shared) throws IOException {
        Axis.optional(root, "plugins")
                .values(
                        item -> {
                            catalogue.load(file.resolveSibling(item.text()));
                            return item;
                        },
                        Function.identity());
        List<GridCoding> codings =
                Axis.required(root, "codings").rejoined(catalogue::knows).values(catalogue::find, GridCoding::name);
        List<InputKind> inputs = Axis.optional(root, "inputs", InputKind.RANDOM.label())
                .values(
                        item -> item.asOneOf("kind of inputs", InputKind.values(), InputKind::label),
                        Function.identity());
        Axis levels = Axis.optional(root, "noise", "0").rejoined(this::isFile).numeric();
        List<NoiseSource> noises = noises(levels);
        List<Long> seeds = seeds();
        Axis bits = Axis.required(root, "bits").numeric();
        Axis channels = Axis.required(root, "channels").rejoined(this::isFile);
        double size = (double) channels.items().size()
                * codings.size()
                * bits.items().size()
                * inputs.size()
                * noises.size()
                * seeds.size();
        if (size > Sweep.MAX_CELLS) {
            throw root.place()
                    .error("the grid has " + SweepSettings.plain(size) + " cells; the limit is " + Sweep.MAX_CELLS);
        }
        List<Cell> cells = new ArrayList<>();
        for (GridChannel channel : channels.values(item -> GridChannel.of(item.text(), file), GridChannel::sha256)) {
            List<Lengths> sizes = bits.values(item -> Lengths.parse(item.text(), channel.rules()), Function.identity());
            // The referee refuses a noise that does not fit the channel, and the axis adds its place.
            levels.values(
                    item -> channel.referee()
                            .withNoise(new Disturbance(noise(item).model(), 0)),
                    Function.identity());
            for (GridCoding coding : codings) {
                for (Lengths lengths : sizes) {
                    inputs.forEach(kind -> noises.forEach(noise -> seeds.forEach(seed -> cells.add(
                            new Cell(channel, lengths, coding, kind, noise, seed, shared, Optional.empty())))));
                }
            }
        }
        return List.copyOf(cells);
    }

    private boolean isFile(String text) {
        return new File(file.toFile().getParentFile(), text).exists();
    }

    /** Tables and charts tell noises apart by name. */
    private List<NoiseSource> noises(Axis axis) throws IOException {
        Map<String, NoiseModel> byName = new HashMap<>();
        return axis.values(
                item -> {
                    NoiseSource noise = noise(item);
                    if (!byName.computeIfAbsent(noise.model().toString(), name -> noise.model())
                            .equals(noise.model())) {
                        throw new IllegalArgumentException(
                                "two noises are called '" + noise.model() + "'; give each file a 'name' of its own");
                    }
                    return noise;
                },
                NoiseSource::model);
    }

    /** Numbers may be written as everywhere else in the file. */
    private NoiseSource noise(Node.Scalar item) throws IOException {
        NoiseSource noise = noisesRead.get(item.text());
        if (noise == null) {
            String text = isFile(item.text()) ? item.text() : item.text().replaceAll("(?<=\\d)_(?=\\d)", "");
            noise = NoiseSource.of(text, file.resolveSibling(""));
            noisesRead.put(item.text(), noise);
        }
        return noise;
    }

    private List<Long> seeds() throws IOException {
        Axis seeds = Axis.optional(root, "seed", Long.toString(Settings.DEFAULT_SEED));
        // One seed may have leading zeros, as no comma can have split it.
        return (seeds.items().size() > 1 ? seeds.numeric() : seeds)
                .values(item -> item.asWhole("'seed'", Long.MIN_VALUE, Long.MAX_VALUE), Function.identity());
    }

    private StoppingRule stopping() throws IOException {
        OptionalLong trials = whole("trials", 1, Comparison.MAX_TRIALS);
        OptionalLong cap = whole("maxTrials", 1, Comparison.MAX_TRIALS);
        StoppingRule rule = new StoppingRule(
                trials.orElse(cap.orElse(StoppingRule.DEFAULT_CAP)),
                precision(),
                whole("minFailures", 1, Comparison.MAX_TRIALS));
        if (cap.isPresent() && !rule.sequential()) {
            throw root.get("maxTrials")
                    .place()
                    .error("'maxTrials' is the cap of 'precision' or 'minFailures', and both are missing;"
                            + " a fixed number is 'trials'");
        }
        if (cap.isPresent() && cap.getAsLong() != rule.most()) {
            throw root.get("maxTrials").place().error("'maxTrials' and 'trials' both give the cap on trials; keep one");
        }
        if (trials.isEmpty() && !rule.sequential()) {
            throw root.place().error("give 'trials', or 'precision' in rounds, or 'minFailures'");
        }
        return rule;
    }

    private OptionalDouble precision() throws IOException {
        Optional<Node> given = Axis.given(root, "precision");
        if (given.isEmpty()) {
            return OptionalDouble.empty();
        }
        double halfWidth = given.get().asNumber("'precision'", 0, Integer.MAX_VALUE);
        if (halfWidth == 0) {
            throw given.get().place().error("'precision' must be above 0");
        }
        return OptionalDouble.of(halfWidth);
    }

    private OptionalLong whole(String key, long least, long most) throws IOException {
        Optional<Node> value = Axis.given(root, key);
        return value.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(value.get().asWhole("'" + key + "'", least, most));
    }
}
