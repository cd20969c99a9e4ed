package dev.deuce.simulator.internal;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.experiment.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Builds a command that a user can paste into a POSIX shell to repeat a run. */
public final class RerunCommand {
    private final StringJoiner line = new StringJoiner(" ");

    /** Starts with some words. */
    public RerunCommand(String... words) {
        add(List.of(words));
    }

    /** Returns the command that plays two messages and shows every round. */
    public static String trace(List<Path> plugins, String coding, String channel, Whitening whitening, Bits a, Bits b) {
        RerunCommand command = new RerunCommand("./deuce", "exchange").add(pluginOptions(plugins, null));
        command.option("--coding", coding).option("--channel", channel).whitening(whitening);
        return command.option("--a", a).option("--b", b).add(List.of("--trace")).toString();
    }

    /** Returns the options that load plug-ins from their paths. The timeout is in seconds, or null for the default. */
    public static List<String> pluginOptions(List<?> paths, @Nullable Double timeout) {
        List<String> words = new ArrayList<>();
        paths.forEach(path -> words.addAll(List.of("--plugin", path.toString())));
        if (timeout != null) {
            words.addAll(List.of("--plugin-timeout", timeout.toString()));
        }
        return words;
    }

    /** Returns what to append to a command for a round cap, if one was chosen. */
    public static String roundCap(OptionalLong rounds) {
        return rounds.isPresent() ? " --round-cap " + rounds.getAsLong() : "";
    }

    /** Adds words, and quotes those that need it. */
    public RerunCommand add(List<String> words) {
        words.forEach(word ->
                line.add(word.matches("[\\w./:,+-][\\w./:,+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'"));
        return this;
    }

    public RerunCommand option(String name, Object value) {
        return add(List.of(name, value.toString()));
    }

    /** Adds the channel, and the lengths and the kind of the messages. */
    public RerunCommand messages(String channel, Settings settings) {
        return option("--channel", channel)
                .option("--bits", settings.lengths())
                .option("--inputs", settings.inputs().label());
    }

    public RerunCommand whitening(Whitening whitening) {
        OptionalLong key = whitening.key();
        return key.isPresent() ? option("--key", key.getAsLong()) : add(List.of("--no-whitening"));
    }

    /** Returns what to append to a command that is given its messages, for a noise that has a seed. Nothing repeats a custom noise. */
    public static Optional<String> seededNoise(Noise noise, OptionalLong seed) {
        return seed.isEmpty()
                ? Optional.of("")
                : NoiseDescription.of(noise)
                        .option()
                        .map(levels -> " --noise " + levels + " --seed " + seed.getAsLong());
    }

    /** Returns the command with the noise, if there is any. No command repeats a custom noise. */
    public Optional<String> withNoise(Noise noise) {
        return NoiseDescription.of(noise)
                .option()
                .map(levels -> (noise.present() ? option("--noise", levels) : this).toString());
    }

    @Override
    public String toString() {
        return line.toString();
    }
}
