package dev.deuce.simulator.cli;

import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.plugin.Plugins;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** A jar or a coding that has no row in a comparison. The components are the keys of {@code errors[]}. */
record CompareError(
        @Nullable String coding,
        String reason,
        @Nullable String jar,
        @Nullable Long trial,
        @Nullable String replay) {
    static CompareError of(String coding, String reason) {
        return new CompareError(coding, reason, null, null, null);
    }

    static CompareError of(Plugins.Problem problem) {
        return new CompareError(
                problem.coding().orElse(null), problem.reason(), problem.jar().toString(), null, null);
    }

    static CompareError of(Results.Absent absent, Replay replay) {
        Long trial = Json.orNull(absent.trial());
        String command = trial == null ? null : replay.command(absent.coding(), trial);
        return new CompareError(absent.coding(), absent.reason(), null, trial, command);
    }

    void print(PrintWriter out) {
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
