package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Check;
import dev.deuce.simulator.audit.conformance.CheckResult;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.audit.conformance.Counterexample;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.internal.RerunCommand;
import java.io.PrintWriter;
import java.util.OptionalLong;
import java.util.Set;

/** The result of {@code check} as people read it. */
record CheckTable(
        ConformanceReport report,
        String channel,
        Lengths lengths,
        Whitening whitening,
        long seed,
        CodingOptions coding) {
    /** The exchange command does not test these rules, so it may succeed on their counterexamples. */
    private static final Set<Check> BEYOND_ONE_EXCHANGE =
            Set.of(Check.GUARANTEE, Check.DETERMINISM, Check.WALK, Check.ISOLATION, Check.THREADS);

    void print(PrintWriter out) {
        OptionalLong key = whitening.key();
        out.println(report.coding() + " on " + channel + ", up to " + lengths + " bits, seed " + seed + ", "
                + (key.isPresent() ? "whitening key " + key.getAsLong() : "no whitening"));
        out.println();
        row(out, "check", "result", "cases", "");
        for (CheckResult result : report.checks()) {
            String status = result.status() == CheckResult.Status.FAILED
                    ? "FAILED"
                    : result.status().label();
            row(out, result.check().label(), status, Long.toString(result.cases()), result.detail());
        }
        for (Counterexample found : report.counterexamples()) {
            out.println();
            found.toString().lines().forEach(out::println);
            out.println("  replay "
                    + RerunCommand.trace(coding.jars(), coding.spec(), channel, whitening, found.a(), found.b()));
            if (BEYOND_ONE_EXCHANGE.contains(found.rule())) {
                out.println("         (it plays these inputs, but only check tests this rule)");
            }
        }
        out.println();
        out.println(report.verdict());
    }

    private static void row(PrintWriter out, String check, String status, String cases, String detail) {
        out.println((TextTable.left(check, 13) + TextTable.left(status, 8) + TextTable.right(cases, 6) + "  " + detail)
                .stripTrailing());
    }
}
