package dev.deuce.simulator.sweep;

import dev.deuce.core.channel.Channels;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.document.SavedJson;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A cell's file: a saved comparison with two more keys, which files of version 0.1 lack.
 *
 * @param fingerprint that of the protocol which played the trials, before whitening
 * @param cappedWithoutNoise how many of the noisy trials that reached the round cap also reach it without their noise
 */
record SavedCell(SavedComparison comparison, Optional<String> fingerprint, OptionalLong cappedWithoutNoise) {
    record Keys(@Nullable String fingerprint, @Nullable Long cappedWithoutNoise) {}

    /** Stands for a cell without trials. */
    SavedCell(SavedComparison comparison) {
        this(comparison, Optional.empty(), OptionalLong.empty());
    }

    static SavedCell read(Path file) throws IOException {
        SavedComparison comparison = SavedComparison.read(file).get(0);
        Keys keys = SavedJson.read(file, "a cell of a sweep").as(Keys.class);
        return new SavedCell(
                comparison,
                Optional.ofNullable(keys.fingerprint),
                keys.cappedWithoutNoise == null ? OptionalLong.empty() : OptionalLong.of(keys.cappedWithoutNoise));
    }

    void writeJson(Writer out) throws IOException {
        Map<String, @Nullable Object> fields = Json.fields(comparison);
        fields.putAll(Json.fields(new Keys(fingerprint.orElse(null), Json.orNull(cappedWithoutNoise))));
        Json.print(out, fields);
    }

    /** Tells whether the saved trials are known to be those that a protocol with this fingerprint would play. */
    boolean canContinue(Settings settings, Optional<String> current) {
        // Only on a built-in channel does every version play the same moves.
        boolean sameMoves =
                fingerprint.isPresent() ? fingerprint.equals(current) : Channels.isBuiltIn(settings.channel());
        boolean uncounted = settings.noise().present()
                && cappedWithoutNoise.isEmpty()
                && comparison.results().rows().stream()
                        .anyMatch(row -> row.tally().failuresByKind().containsKey(Failure.Kind.ROUND_CAP));
        return sameMoves && !uncounted && comparison.settings().roundCap().equals(settings.roundCap());
    }
}
