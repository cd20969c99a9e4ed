package dev.deuce.simulator.report;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.CommandText;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What it takes to repeat a comparison. */
final class Recipe {
    private Recipe() {}

    /** Returns the command, for a POSIX shell, that repeats the trials that were done. */
    static String command(SavedComparison comparison, List<String> codings) {
        Results results = comparison.results();
        Settings settings = results.settings();
        long trials = results.completed() > 0 ? results.completed() : results.requested();
        List<String> words = new ArrayList<>(List.of("./deuce", "compare"));
        words.addAll(comparison.origin().replay(settings).plugins());
        words.addAll(List.of("--codings", String.join(",", codings)));
        words.addAll(List.of("--channel", comparison.origin().channel()));
        words.addAll(List.of("--bits", settings.lengths().toString()));
        words.addAll(List.of("--inputs", settings.inputs().label()));
        words.addAll(List.of("--trials", Long.toString(trials)));
        words.addAll(draw(settings));
        words.addAll(List.of("--target", Long.toString(comparison.target())));
        words.addAll(List.of("--round-cap", Long.toString(settings.referee().roundCap(settings.lengths()))));
        if (settings.noise().present()) {
            words.addAll(List.of("--noise", CommandText.probability(settings.noise())));
        }
        return words.stream().map(CommandText::quoted).collect(Collectors.joining(" "));
    }

    /** Returns the options that decide which messages are drawn and how they are whitened. */
    static List<String> draw(Settings settings) {
        List<String> words = new ArrayList<>(List.of("--seed", Long.toString(settings.seed())));
        settings.sharedWhitening()
                .ifPresent(whitening -> whitening
                        .key()
                        .ifPresentOrElse(
                                key -> words.addAll(List.of("--key", Long.toString(key))),
                                () -> words.add("--no-whitening")));
        return words;
    }

    static String origin(Origin origin) {
        return origin.plugins().stream()
                .filter(plugin -> plugin.sha256() != null)
                .map(plugin -> " The plug-in " + plugin.path() + " had the SHA-256 digest " + plugin.sha256() + ".")
                .collect(Collectors.joining("", "Run with Deuce " + origin.version() + ".", ""));
    }
}
