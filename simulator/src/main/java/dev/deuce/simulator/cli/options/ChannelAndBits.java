package dev.deuce.simulator.cli.options;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import java.io.IOException;
import picocli.CommandLine.Option;

/** {@code --channel} and {@code --bits}, whose meaning depends on the channel. */
public class ChannelAndBits extends ChannelOption {
    @Option(
            names = "--bits",
            paramLabel = "N|NA:NB",
            description = "The message lengths; with a single N, a side that has one move gets 0"
                    + " (default: ${DEFAULT-VALUE}).")
    private String text = "5000";

    public Lengths lengths() throws IOException {
        Channel channel = channel();
        try {
            return Lengths.parse(text, channel);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("--bits: " + e.getMessage(), e);
        }
    }
}
