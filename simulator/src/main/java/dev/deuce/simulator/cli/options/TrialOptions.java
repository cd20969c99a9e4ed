package dev.deuce.simulator.cli.options;

import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide a trial, shared so that {@code exchange} can repeat any trial of {@code compare}. */
public final class TrialOptions extends ChannelAndBits {

    @Option(
            names = "--inputs",
            paramLabel = "KIND",
            description = "The trials' messages: random (default), zeros, ones, alternating, equal or complement.")
    private InputKind inputs = InputKind.RANDOM;

    @Option(names = "--seed", paramLabel = "S", description = "Seeds the trials (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private WhiteningOptions whitening;

    @Option(
            names = "--round-cap",
            paramLabel = "R",
            description =
                    "An exchange that needs more rounds fails (default: 20000 or twice the bits of both messages; more on a slow channel or with a guarantee).")
    private @Nullable Long roundCap;

    @Mixin
    private NoiseOption noise;

    public Settings settings() throws IOException {
        return new Settings(
                channel(),
                lengths(),
                inputs,
                seed,
                whitening.chosen() ? Optional.of(whitening.whitening()) : Optional.empty(),
                roundCap == null ? OptionalLong.empty() : OptionalLong.of(roundCap),
                noise.noise());
    }

    /** Returns the files of the channel and the noise, which no output may replace. */
    public List<Path> inputFiles() throws IOException {
        return Stream.concat(channelFiles().stream(), noise.source().files().stream())
                .toList();
    }
}
