package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.results.saved.Replay;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A jar or a coding that has no row in a comparison. The components are the keys of {@code errors[]}.
 *
 * @param coding its name; null if a whole jar is at fault
 * @param reason what went wrong
 * @param jar the plug-in, if the fault came while it was loaded
 * @param trial the trial in which the coding hung, if it did
 * @param replay the command that repeats that trial, if one can
 */
public record CompareError(
        @Nullable String coding,
        @JsonProperty(required = true) String reason,
        @Nullable String jar,
        @Nullable Long trial,
        @Nullable String replay) {
    /** Stands for a coding that could not be chosen. */
    public static CompareError of(String coding, String reason) {
        return new CompareError(coding, reason, null, null, null);
    }

    /** Stands for what could not be loaded. */
    public static CompareError of(Plugins.Problem problem) {
        return new CompareError(
                problem.coding().orElse(null), problem.reason(), problem.jar().toString(), null, null);
    }

    static CompareError of(Results.Absent absent, Replay replay) {
        Long trial = Json.orNull(absent.trial());
        String command =
                trial == null ? null : replay.trial(absent.coding(), trial).orElse(null);
        return new CompareError(absent.coding(), absent.reason(), null, trial, command);
    }

    /** Returns the entry of {@link Results#errors} that this stands for, unless the fault came in loading a jar. */
    Optional<Results.Absent> toAbsent() {
        OptionalLong hungIn = trial == null ? OptionalLong.empty() : OptionalLong.of(trial);
        return coding == null || jar != null
                ? Optional.empty()
                : Optional.of(new Results.Absent(coding, reason, hungIn));
    }

    /** Returns the error for people to read, with the command that repeats it on a second line if there is one. */
    public String message() {
        if (jar != null) {
            return "Could not load " + (coding == null ? "" : coding + " from ") + jar + ": " + reason;
        }
        return trial == null
                ? "Could not prepare " + coding + ": " + reason
                : "Dropped " + coding + " in trial " + trial + ": " + reason
                        + (replay == null ? "" : System.lineSeparator() + "    " + replay);
    }
}
