package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.limits.LimitsTable.line;
import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.codings.resilient.BlindLimits;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.results.summary.NoisyLimits;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;

/** The limits under noise as people read them. */
record NoisyLimitsTable(NoisyLimits noisy) {
    private static final int MOST_BLOCKS = 5;

    void print(PrintWriter out) {
        out.println();
        out.println("With noise " + noisy.noise() + ", for blind codes, which are safe whatever is heard");
        boolean simulated = noisy.achievedRateError() > 0;
        line(
                out,
                "rate",
                decimal(noisy.achievedRate(), 4, simulated ? RoundingMode.HALF_EVEN : RoundingMode.FLOOR),
                "bits a round, both sides together; "
                        + (simulated ? "estimated information rate of" : "achievable with") + " the code below");
        if (simulated) {
            line(
                    out,
                    "+-",
                    decimal(noisy.achievedRateError(), 4, RoundingMode.CEILING),
                    "standard error of that simulation");
        }
        line(
                out,
                "at most",
                decimal(noisy.upperBound(), 4, RoundingMode.CEILING),
                "upper bound; both rates are for the long run");
        line(
                out,
                "rounds",
                noisy.estimatedRounds() == null ? TextTable.NONE : decimal(noisy.estimatedRounds(), 0),
                "estimate: that code under the best outer code, with 1 failure in 1000");
        if (noisy.reason() != null) {
            out.println("None was found: " + noisy.reason());
        }
        noisy.notes().forEach(out::println);
        if (noisy.constraints().isEmpty()) {
            noisy.codes().forEach(code -> printBlocks(out, code));
        } else {
            out.println("Blind code, the best that was found; --format json has its automata");
            out.println("  A plays " + constraint(noisy.constraints().get(0)));
            out.println("  B plays " + constraint(noisy.constraints().get(1)));
        }
    }

    private static void printBlocks(PrintWriter out, NoisyLimits.CodeSummary code) {
        out.println(
                "Blind code for " + code.bits().get(0) + ":" + code.bits().get(1) + " bits, the best that was found");
        out.println("  A plays " + blocks(code.a()));
        out.println("  B plays " + blocks(code.b()));
    }

    private static String constraint(BlindLimits.SideConstraint constraint) {
        String moves = constraint.next().stream()
                .flatMap(next -> next.keySet().stream())
                .distinct()
                .collect(Collectors.joining(" "));
        return constraint.next().size() == 1
                ? moves
                : moves + ", under a constraint of " + constraint.next().size() + " states";
    }

    private static String blocks(List<List<String>> blocks) {
        String shown = blocks.stream()
                .limit(MOST_BLOCKS)
                .map(block -> String.join(" ", block))
                .collect(Collectors.joining(" | "));
        return shown + (blocks.size() > MOST_BLOCKS ? " | ... (" + blocks.size() + " blocks)" : "");
    }
}
