package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import picocli.CommandLine.Option;

/** {@code --bits}. */
final class BitsOption {
    @Option(
            names = "--bits",
            paramLabel = "N|NA:NB",
            description = "The message lengths; with a single N, a side that has one move gets 0"
                    + " (default: ${DEFAULT-VALUE}).")
    private String text = "5000";

    Lengths lengths(Channel channel) {
        String[] parts = text.split(":", -1);
        if (parts.length > 2) {
            throw refusal();
        }
        int first = length(parts[0]);
        return parts.length == 2 ? new Lengths(first, length(parts[1])) : Settings.eachWay(channel, first);
    }

    private int length(String part) {
        String digits = part.strip();
        if (!digits.matches("[0-9]{1,18}") || Long.parseLong(digits) > Bits.MAX_LENGTH) {
            throw refusal();
        }
        return Integer.parseInt(digits);
    }

    private IllegalArgumentException refusal() {
        return new IllegalArgumentException(
                "--bits takes N or NA:NB, whole numbers from 0 to " + Bits.MAX_LENGTH + ", not '" + text + "'");
    }
}
