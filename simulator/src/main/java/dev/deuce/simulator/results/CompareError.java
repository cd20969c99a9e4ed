package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.plugin.Plugins;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/**
 * A jar or a coding that has no row in a comparison. The components are the keys of {@code errors[]}.
 *
 * @param coding its name; null if a whole jar is at fault
 * @param reason what went wrong
 * @param jar the plug-in, if the fault came while it was loaded
 * @param trial the trial in which the coding hung, if it did
 * @param replay the command that repeats that trial
 */
@SuppressWarnings("exports") // Callers need not read the nullness annotations.
public record CompareError(
        @Nullable String coding,
        String reason,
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
        Long trial = CompareData.orNull(absent.trial());
        String command = trial == null ? null : replay.command(absent.coding(), trial);
        return new CompareError(absent.coding(), absent.reason(), null, trial, command);
    }

    /** Prints the error for people. */
    public void print(PrintWriter out) {
        if (jar != null) {
            out.println("Could not load " + (coding == null ? "" : coding + " from ") + jar + ": " + reason);
        } else if (trial != null) {
            out.println("Dropped " + coding + " in trial " + trial + ": " + reason);
            out.println("    " + replay);
        } else {
            out.println("Could not prepare " + coding + ": " + reason);
        }
    }
}
