package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.RerunCommand;
import java.util.List;
import java.util.Optional;

/**
 * Writes the commands that repeat single trials. {@link Origin#replay} makes one.
 *
 * @param channel the channel as the user named it
 * @param settings the settings of the trials
 * @param plugins the options that load the plug-ins
 */
public record Replay(String channel, Settings settings, List<String> plugins) {
    /**
     * Returns the command, for a POSIX shell, that plays one trial with one coding.
     *
     * @throws IllegalStateException if the noise is not built in, so that no command can repeat it
     */
    public String command(String coding, long trial) {
        return commandIfAny(coding, trial)
                .orElseThrow(() -> new IllegalStateException("no command repeats a trial under a custom noise"));
    }

    Optional<String> commandIfAny(String coding, long trial) {
        RerunCommand command =
                new RerunCommand("./deuce", "exchange").add(plugins).option("--coding", coding);
        command.messages(channel, settings).option("--seed", settings.seed()).option("--trial", trial);
        settings.whitening().ifPresent(command::whitening);
        settings.roundCap().ifPresent(cap -> command.option("--round-cap", cap));
        return command.withNoise(settings.noiseModel());
    }

    /**
     * Returns the options that load the plug-ins.
     *
     * @deprecated the words of a command are no API; use {@link Origin#plugins} and {@link Origin#pluginTimeout}
     */
    @Deprecated(since = "0.2")
    @Override
    public List<String> plugins() {
        return plugins;
    }
}
