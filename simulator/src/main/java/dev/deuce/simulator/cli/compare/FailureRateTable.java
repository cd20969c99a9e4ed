package dev.deuce.simulator.cli.compare;

import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.experiment.Rate;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Tally;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The failure rates of a comparison as people read them: each coding's total, then each kind that occurred. */
record FailureRateTable(Results results) {
    private static final int LEAST_PLACES = 4;

    void print(PrintWriter out) {
        boolean guessed = results.rows().stream()
                .anyMatch(row -> results.bitErrorRate(row).isPresent());
        TextTable table = new TextTable(List.of("failures", "count", "rate", "95% low", "95% high", "bit error rate")
                .subList(0, guessed ? 6 : 5));
        for (Results.Row row : results.rows()) {
            Tally tally = row.tally();
            tally.failureRate()
                    .map(rate -> cells(row.coding(), tally.failures(), rate))
                    .ifPresent(cells -> {
                        if (guessed) {
                            cells.add(results.bitErrorRate(row)
                                    .map(FailureRateTable::scientific)
                                    .orElse(TextTable.NONE));
                        }
                        table.add(cells);
                    });
            tally.failuresByKind()
                    .forEach((kind, count) -> table.add(cells(
                            "  " + kind.label(), count, tally.failureRate(kind).orElseThrow())));
        }
        table.print(out);
        out.println();
        out.println("Rates are shares of all " + results.completed() + " trials, with Clopper-Pearson intervals.");
        if (guessed) {
            out.println(
                    "The bit error rate is the share of wrong bits in the best guesses, where a coding offers them.");
        }
    }

    private static String scientific(double share) {
        return share == 0 ? "0" : String.format(Locale.ROOT, "%.2e", share);
    }

    private List<String> cells(String name, long count, Rate rate) {
        // Enough places to tell the lower end for a single failure, about 0.025 / trials, from 0.
        int places = Math.max(LEAST_PLACES, Long.toString(results.completed()).length() + 2);
        return new ArrayList<>(List.of(
                name,
                Long.toString(count),
                TextTable.decimal(rate.estimate(), places),
                TextTable.decimal(rate.low(), places),
                TextTable.decimal(rate.high(), places)));
    }
}
