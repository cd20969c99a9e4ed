package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The result of {@code worst-case} as people read it. */
record WorstCaseTable(
        String coding,
        String channel,
        Whitening whitening,
        WorstCase worst,
        @Nullable Path saved) {
    private static final int LONGEST_SHOWN = 100;

    void print(PrintWriter out) {
        OptionalLong key = whitening.key();
        OptionalLong guarantee = worst.guarantee();
        out.println(coding + " on " + channel + ", " + Lengths.of(worst.a(), worst.b()) + " bits, "
                + (key.isPresent() ? "whitening key " + key.getAsLong() : "no whitening"));
        out.println();
        line(out, "rounds", worst.rounds() + " (" + certainty() + ")");
        worst.finding().ifPresent(finding -> line(out, "FAILED", finding));
        line(out, "guarantee", guarantee.isPresent() ? Long.toString(guarantee.getAsLong()) : TextTable.NONE);
        line(out, "search", method());
        boolean brief = Math.max(worst.a().length(), worst.b().length()) <= LONGEST_SHOWN;
        if (brief || (worst.finding().isPresent() && saved == null)) {
            line(out, "a", worst.a().length() == 0 ? "''" : worst.a().toString());
            line(out, "b", worst.b().length() == 0 ? "''" : worst.b().toString());
        } else if (saved == null) {
            line(out, "inputs", "too long to show; use --format json or --save-test FILE");
        }
        if (saved != null) {
            line(out, "inputs", "saved in " + saved);
        }
    }

    private String certainty() {
        if (worst.finding().isPresent()) {
            return "played on the inputs that show the failure";
        }
        if (!worst.exact()) {
            return "the worst found; slower inputs may exist";
        }
        return worst.method() == WorstCase.Method.EXHAUSTIVE
                ? "exact: no input is slower"
                : "exact: it equals the guarantee";
    }

    private String method() {
        return switch (worst.method()) {
            case EXHAUSTIVE -> "exhaustive, " + worst.effort() + " transcripts";
            case BEAM -> "beam of " + worst.effort() + " for each state";
            case TRIALS ->
                "only " + worst.effort()
                        + " trials, since the coding is not a split rule and has no walk; trials miss rare inputs";
        };
    }

    private static void line(PrintWriter out, String label, String text) {
        out.println(TextTable.left(label, 11) + text);
    }
}
