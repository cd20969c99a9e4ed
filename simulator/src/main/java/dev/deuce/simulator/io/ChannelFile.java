package dev.deuce.simulator.io;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.simulator.io.document.ChannelSource;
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
     */
    public static Constraint readConstraint(Path file) throws IOException {
        return ChannelSource.read(file)
                .constraint()
                .orElseThrow(
                        () -> new IOException(file + ": this is a channel; a constraint has 'alphabet' and 'rules'"));
    }
}
