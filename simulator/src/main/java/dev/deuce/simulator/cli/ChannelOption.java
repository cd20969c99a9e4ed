package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import java.io.IOException;
import picocli.CommandLine.Option;

/** {@code --channel}. */
final class ChannelOption {
    @Option(names = "--channel", paramLabel = "SPEC", description = "The channel (default: ${DEFAULT-VALUE}).")
    private String spec = "rps";

    /** What the user typed, to be repeated in results and in commands that replay them. */
    String spec() {
        return spec;
    }

    Channel channel() throws IOException {
        return Channels.named(spec);
    }
}
