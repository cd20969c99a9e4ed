package dev.deuce.simulator.cli.options;

import dev.deuce.core.channel.Channel;
import dev.deuce.simulator.io.ChannelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --channel}. */
public class ChannelOption {
    @Option(
            names = "--channel",
            paramLabel = "SPEC",
            description = "The channel: rps, rps:lead=3,symbols=5, rll:d=2,k=7, or a YAML or JSON file"
                    + " (default: ${DEFAULT-VALUE}).")
    private String spec = "rps";

    private @Nullable Channel channel;

    /** What the user typed, to be repeated in results and in commands that replay them. */
    public String channelSpec() {
        return spec;
    }

    /** Reads a file only once, since it may be a pipe. */
    public Channel channel() throws IOException {
        if (channel == null) {
            channel = ChannelFile.builtInOrRead(spec);
        }
        return channel;
    }

    /** Returns the channel's file, if it has one, so that no output overwrites it. */
    public List<Path> channelFiles() {
        return ChannelFile.isBuiltIn(spec) ? List.of() : List.of(Path.of(spec));
    }
}
