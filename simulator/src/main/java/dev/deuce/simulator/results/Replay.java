package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.CommandText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the commands that repeat single trials.
 *
 * @param channel the channel as the user named it
 * @param settings the settings of the trials
 * @param plugins the options that load the plug-ins
 */
public record Replay(String channel, Settings settings, List<String> plugins) {
    /** Returns the command, for a POSIX shell, that plays one trial with one coding. */
    public String command(String coding, long trial) {
        List<String> words = new ArrayList<>(List.of("./deuce", "exchange"));
        words.addAll(plugins);
        words.addAll(List.of("--coding", coding, "--channel", channel));
        words.addAll(List.of(
                "--bits",
                settings.lengths().toString(),
                "--inputs",
                settings.inputs().label()));
        words.addAll(List.of("--seed", Long.toString(settings.seed()), "--trial", Long.toString(trial)));
        settings.whitening()
                .ifPresent(whitening -> whitening
                        .key()
                        .ifPresentOrElse(
                                key -> words.addAll(List.of("--key", Long.toString(key))),
                                () -> words.add("--no-whitening")));
        settings.roundCap().ifPresent(cap -> words.addAll(List.of("--round-cap", Long.toString(cap))));
        if (settings.noise().present()) {
            words.addAll(List.of("--noise", CommandText.probability(settings.noise())));
        }
        return words.stream().map(CommandText::quoted).collect(Collectors.joining(" "));
    }
}
