package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.Channel;
import dev.deuce.simulator.internal.document.ChannelTree;
import dev.deuce.simulator.internal.document.Json;
import dev.deuce.simulator.internal.files.Sha256;
import dev.deuce.simulator.io.ChannelFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A channel of a grid.
 *
 * @param spec what {@code --channel} would take
 * @param file the path as it stands in the sweep file; empty for a built-in channel
 * @param sha256 the digest of its name and rules, which no comment or layout of a file changes
 */
record GridChannel(Channel rules, String spec, String file, String sha256) {
    static GridChannel of(String text, Path sweepFile) throws IOException {
        boolean builtIn = ChannelFile.isBuiltIn(text);
        String path = builtIn ? text : sweepFile.resolveSibling(text).toString();
        Channel rules = ChannelFile.builtInOrRead(path);
        String digest = Sha256.of(Json.compact(ChannelTree.describe(rules)));
        return builtIn ? new GridChannel(rules, rules.name(), "", digest) : new GridChannel(rules, path, text, digest);
    }
}
