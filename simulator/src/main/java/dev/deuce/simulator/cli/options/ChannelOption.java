package dev.deuce.simulator.cli.options;

import dev.deuce.core.channel.Channel;
import dev.deuce.simulator.io.document.ChannelSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --channel}. */
public class ChannelOption {
    @Option(
            names = "--channel",
            paramLabel = "SPEC",
            description = "The channel: rps, rps:lead=3,symbols=5, rll:d=2,k=7, dna:run=3,window=10,gc=40-60, bmc,"
                    + " adder, or a YAML or JSON file (default: ${DEFAULT-VALUE}).")
    private String spec = "rps";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private @Nullable ChannelSource source;
    private @Nullable Channel channel;

    /** What the user typed, to be repeated in results and in commands that replay them. */
    public String channelSpec() {
        return spec;
    }

    /** Reads a file only once, since it may be a pipe. */
    public ChannelSource source() throws IOException {
        if (source == null) {
            source = ChannelSource.of(spec);
        }
        return source;
    }

    public Channel channel() throws IOException {
        if (channel == null) {
            channel = source().channel();
            for (String stricter : source().stricterRules()) {
                command.commandLine()
                        .getErr()
                        .println("deuce: warning: " + stricter + "; all figures and bounds are for that rule");
            }
        }
        return channel;
    }

    /** Returns the channel's file, if it has one, so that no output overwrites it. */
    public List<Path> channelFiles() {
        return ChannelSource.filesOf(spec);
    }
}
