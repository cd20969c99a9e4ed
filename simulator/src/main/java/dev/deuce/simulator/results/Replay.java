package dev.deuce.simulator.results;

import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.simulator.experiment.Settings;
import java.math.BigDecimal;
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
            words.addAll(List.of("--noise", probability(settings.noise())));
        }
        return words.stream().map(Replay::quoted).collect(Collectors.joining(" "));
    }

    /** Writes the probability without an exponent, in digits that read back as the same number. */
    public static String probability(SymmetricNoise noise) {
        return BigDecimal.valueOf(noise.probability()).stripTrailingZeros().toPlainString();
    }

    /** Quotes a word for a POSIX shell, if it needs that. */
    public static String quoted(String word) {
        return word.matches("[\\w./:,+-][\\w./:,+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
