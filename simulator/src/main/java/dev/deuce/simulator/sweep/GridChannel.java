package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.document.ChannelTree;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.files.Sha256;
import dev.deuce.simulator.match.Referee;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A channel of a grid.
 *
 * @param spec what {@code --channel} would take
 * @param file the path as it stands in the sweep file; empty for a built-in channel
 * @param sha256 the digest of its name and rules, which no comment or layout of a file changes
 * @param referee keeps the default round caps that it has derived
 * @param limits the cache of {@link #limit}
 */
record GridChannel(
        Channel rules, String spec, String file, String sha256, Referee referee, Map<Lengths, OptionalDouble> limits) {

    static GridChannel of(String text, Path sweepFile) throws IOException {
        boolean builtIn = ChannelSource.isBuiltIn(text, sweepFile.toFile().getParentFile());
        String path = builtIn ? text : sweepFile.resolveSibling(text).toString();
        ChannelSource source = builtIn ? ChannelSource.builtIn(text) : ChannelSource.of(path);
        Channel rules = source.channel();
        String digest = Sha256.of(Json.compact(ChannelTree.describe(rules)));
        return new GridChannel(
                rules,
                builtIn ? source.name() : path,
                builtIn ? "" : text,
                digest,
                new Referee(rules),
                new ConcurrentHashMap<>());
    }

    /** Returns the bound on the mean, which is derived once for all cells of these lengths. */
    OptionalDouble limit(Lengths lengths) {
        return limits.computeIfAbsent(lengths, key -> Settings.of(rules, key).limit());
    }
}
