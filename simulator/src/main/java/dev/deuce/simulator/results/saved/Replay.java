package dev.deuce.simulator.results.saved;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes the commands that repeat a run or a part of it. No command repeats a custom noise.
 *
 * @param channel the channel as the user named it
 * @param plugins what gives their paths as its text
 * @param timeout the seconds of {@code --plugin-timeout}; null for the default
 */
public record Replay(
        String channel,
        Settings settings,
        List<?> plugins,
        @Nullable Double timeout) {
    public Optional<String> trial(String coding, long trial) {
        ShellCommand command = messages(start("exchange", "--coding", coding))
                .option("--seed", settings.seed())
                .option("--trial", trial);
        return finish(command, settings.whitening(), settings.roundCap(), settings.noise());
    }

    /** Returns the command that plays two messages and shows every round. It has noise only if that has a seed. */
    public Optional<String> trace(String coding, Bits a, Bits b, OptionalLong noiseSeed) {
        ShellCommand command = start("exchange", "--coding", coding)
                .option("--a", a)
                .option("--b", b)
                .add("--trace");
        return finish(
                        command,
                        settings.whitening(),
                        settings.roundCap(),
                        noiseSeed.isPresent() ? settings.noise() : SymmetricNoise.NONE)
                .map(line -> noiseSeed.isPresent() ? line + " --seed " + noiseSeed.getAsLong() : line);
    }

    /** Returns the command that repeats the trials that were done. */
    public Optional<String> comparison(String codings, Results results, OptionalLong target) {
        ShellCommand command = messages(start("compare", "--codings", codings))
                .option("--trials", results.completed() > 0 ? results.completed() : results.requested())
                .option("--seed", settings.seed());
        target.ifPresent(rounds -> command.option("--target", rounds));
        return finish(command, settings.sharedWhitening(), OptionalLong.of(results.roundCap()), settings.noise());
    }

    private ShellCommand start(String name, String option, String codings) {
        ShellCommand command = new ShellCommand().add(name);
        plugins.forEach(path -> command.option("--plugin", path));
        if (timeout != null) {
            command.option("--plugin-timeout", timeout);
        }
        return command.option(option, codings).option("--channel", channel);
    }

    private ShellCommand messages(ShellCommand command) {
        return command.option("--bits", settings.lengths())
                .option("--inputs", settings.inputs().label());
    }

    private static Optional<String> finish(
            ShellCommand command, Optional<Whitening> whitening, OptionalLong cap, Noise noise) {
        whitening
                .map(Whitening::key)
                .ifPresent(key -> key.ifPresentOrElse(
                        value -> command.option("--key", value), () -> command.add("--no-whitening")));
        cap.ifPresent(rounds -> command.option("--round-cap", rounds));
        return NoiseDescription.of(noise)
                .option()
                .map(levels -> (noise.present() ? command.option("--noise", levels) : command).toString());
    }
}
