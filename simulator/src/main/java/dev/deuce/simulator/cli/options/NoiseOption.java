package dev.deuce.simulator.cli.options;

import dev.deuce.core.channel.Noise;
import dev.deuce.simulator.results.saved.NoiseDescription;
import picocli.CommandLine.Option;

/** The option {@code --noise}. */
public final class NoiseOption {
    @Option(
            names = "--noise",
            paramLabel = "EPS",
            description = "The chance, from 0 to 1, that a move is heard as another (default: 0)."
                    + " 0.01:0 gives it for A's moves and for B's.")
    private String text = "0";

    public Noise noise() {
        String[] levels = text.split(":", 2);
        try {
            return NoiseDescription.levels(
                    Double.parseDouble(levels[0]), Double.parseDouble(levels[levels.length - 1]));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the noise must be a probability from 0 to 1, or two as in 0.01:0, not '" + text + "'", e);
        }
    }
}
