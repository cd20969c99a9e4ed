package dev.deuce.simulator.io;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.simulator.internal.document.ChannelSource;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Reads channels and constraints from YAML and JSON files, in the formats that {@code docs/channels.md} and {@code
 * docs/constraints.md} describe.
 */
public final class ChannelFile {
    private ChannelFile() {}

    /**
     * Reads a channel file, or a constraint file that has few enough states for a channel.
     *
     * @throws IOException with the file, line, column and cause, if the file describes no channel with safe play
     */
    public static Channel read(Path file) throws IOException {
        return ChannelSource.read(file).channel();
    }

    /**
     * Reads a constraint file.
     *
     * @throws IOException with the file, line, column and cause, if the file describes no constraint
     * @since 0.2
     */
    public static Constraint readConstraint(Path file) throws IOException {
        return ChannelSource.read(file)
                .constraint()
                .orElseThrow(
                        () -> new IOException(file + ": this is a channel; a constraint has 'alphabet' and 'rules'"));
    }

    /**
     * Tells whether a text names a built-in channel, with right parameters or wrong, and so is no path. {@code bmc} and
     * {@code adder} are paths if there is such a file.
     */
    public static boolean isBuiltIn(String specOrPath) {
        return ChannelSource.isBuiltIn(specOrPath);
    }

    /**
     * Returns the built-in channel that the text names, or else reads the file at that path.
     *
     * @throws IllegalArgumentException if the parameters of a built-in channel are wrong
     * @throws IOException if there is no such file, or {@link #read} refuses it
     */
    public static Channel builtInOrRead(String specOrPath) throws IOException {
        return ChannelSource.of(specOrPath).channel();
    }
}
