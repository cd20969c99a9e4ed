package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.document.ChannelTree;
import dev.deuce.simulator.internal.document.Json;
import dev.deuce.simulator.internal.files.Sha256;
import dev.deuce.simulator.io.ChannelFile;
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
 * @param solved the cache of {@link #bounds}
 */
record GridChannel(Channel rules, String spec, String file, String sha256, Map<Lengths, Bounds> solved) {
    record Bounds(OptionalDouble limit, long roundCap) {}

    static GridChannel of(String text, Path sweepFile) throws IOException {
        boolean builtIn = ChannelFile.isBuiltIn(text);
        String path = builtIn ? text : sweepFile.resolveSibling(text).toString();
        Channel rules = ChannelFile.builtInOrRead(path);
        String digest = Sha256.of(Json.compact(ChannelTree.describe(rules)));
        return new GridChannel(
                rules, builtIn ? rules.name() : path, builtIn ? "" : text, digest, new ConcurrentHashMap<>());
    }

    /** Returns the limit and the default round cap, which are derived once for all cells of these lengths. */
    Bounds bounds(Lengths lengths) {
        return solved.computeIfAbsent(lengths, key -> {
            Settings settings = Settings.of(rules, key);
            return new Bounds(settings.limit(), settings.referee().roundCap(key));
        });
    }
}
