package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.experiment.Rate;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import java.io.PrintWriter;
import java.util.List;

/** The failure rates of a comparison as people read them: each coding's total, then each kind that occurred. */
record FailureRateTable(Results results) {
    private static final int LEAST_PLACES = 4;

    void print(PrintWriter out) {
        TextTable table = new TextTable(List.of("failures", "count", "rate", "95% low", "95% high"));
        for (Results.Row row : results.rows()) {
            Tally tally = row.tally();
            tally.failureRate().ifPresent(rate -> table.add(cells(row.coding(), tally.failures(), rate)));
            tally.failuresByKind()
                    .forEach((kind, count) -> table.add(cells(
                            "  " + kind.label(), count, tally.failureRate(kind).orElseThrow())));
        }
        table.print(out);
        out.println();
        out.println("Rates are shares of all " + results.completed() + " trials, with Clopper-Pearson intervals.");
    }

    private List<String> cells(String name, long count, Rate rate) {
        // Enough places to tell the lower end for a single failure, about 0.025 / trials, from 0.
        int places = Math.max(LEAST_PLACES, Long.toString(results.completed()).length() + 2);
        return List.of(
                name,
                Long.toString(count),
                TextTable.decimal(rate.estimate(), places),
                TextTable.decimal(rate.low(), places),
                TextTable.decimal(rate.high(), places));
    }
}
