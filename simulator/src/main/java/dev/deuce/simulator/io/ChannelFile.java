package dev.deuce.simulator.io;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.simulator.internal.document.ChannelTree;
import dev.deuce.simulator.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads channels from YAML and JSON files, in the format that {@code docs/channels.md} describes. */
public final class ChannelFile {
    private ChannelFile() {}

    /**
     * Reads a channel file.
     *
     * @throws IOException with the file, line, column and cause, if the file describes no channel with safe play
     */
    public static Channel read(Path file) throws IOException {
        String fileName = String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.(ya?ml|json)$", "");
        return ChannelTree.read(Document.read(file), fileName);
    }

    /** Tells whether a text names a built-in channel, with right parameters or wrong, and so is no path. */
    public static boolean isBuiltIn(String specOrPath) {
        return Channels.names().contains(specOrPath.split(":", 2)[0].strip());
    }

    /**
     * Returns the built-in channel that the text names, or else reads the file at that path.
     *
     * @throws IllegalArgumentException if the parameters of a built-in channel are wrong
     * @throws IOException if there is no such file, or {@link #read} refuses it
     */
    public static Channel builtInOrRead(String specOrPath) throws IOException {
        if (isBuiltIn(specOrPath)) {
            return Channels.named(specOrPath);
        }
        try {
            Path file = Path.of(specOrPath);
            if (specOrPath.isEmpty() || Files.notExists(file)) {
                throw new IOException("unknown channel '" + specOrPath + "': there is no such file, and the built-in"
                        + " channels are " + String.join(" and ", Channels.names())
                        + ", as in rps:lead=3,symbols=5 or rll:d=2,k=7");
            }
            return read(file);
        } catch (InvalidPathException e) {
            throw new IOException(
                    "'" + specOrPath + "' is neither a built-in channel (" + String.join(", ", Channels.names())
                            + ") nor a path that this system's locale allows; for a name that is not ASCII, set LC_ALL=C.UTF-8",
                    e);
        }
    }
}
