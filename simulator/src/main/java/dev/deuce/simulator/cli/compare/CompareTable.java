package dev.deuce.simulator.cli.compare;

import static dev.deuce.simulator.cli.output.TextTable.NONE;
import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.codings.Whitening;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.CompareError;
import dev.deuce.simulator.results.saved.NoiseDescription;
import dev.deuce.simulator.results.saved.Replay;
import dev.deuce.simulator.results.summary.LimitsSummary;
import dev.deuce.simulator.results.summary.Ranking;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A comparison as people read it.
 *
 * @param target the target, if it is to be shown
 */
record CompareTable(Results results, List<CompareError> errors, OptionalLong target, Replay replay) {
    /** From this many bits on, rounds lose their decimals so that the table keeps to 100 columns. */
    private static final long MANY_BITS = 1_000_000;

    private static final String WITHIN_ERROR = "within error";

    void print(PrintWriter out) {
        Settings settings = results.settings();
        if (results.partial()) {
            out.println("PARTIAL: stopped after " + results.completed() + " of " + results.requested() + " trials");
        }
        out.println("Rounds to exchange " + settings.lengths() + " bits on "
                + settings.channel().name()
                + (noisy() ? " with noise " + NoiseDescription.of(settings.noise()) : ""));
        out.println("trials: " + results.completed() + ", inputs: "
                + settings.inputs().label() + ", seed: " + settings.seed() + ", "
                + settings.sharedWhitening().map(Whitening::toString).orElse("a new key in each trial"));
        out.println();
        table().print(out);
        out.println();
        out.println("+-95% is half the confidence interval of the mean. max is the most seen, not a guarantee.");
        if (anyFailed()) {
            out.println(
                    "The best comes first: no coding stands above one that fails less often, unless chance explains it.");
            out.println("Figures in brackets cover only the trials that survived, and short ones survive more often.");
            target.ifPresent(
                    most -> out.println("missed counts the trials that failed or took over " + most + " rounds."));
        }
        if (noisy()) {
            out.println();
            new FailureRateTable(results).print(out);
        } else {
            printPromises(out);
        }
        printProblems(out);
    }

    /** Prints what holds only without noise. */
    private void printPromises(PrintWriter out) {
        if (results.limit().isPresent()) {
            out.println("The limit is the lower bound on the mean of every correct coding, for random inputs only.");
            LimitsSummary.deadEndNote(results.settings().channel()).ifPresent(out::println);
        } else {
            out.println("No lower bound was found; deuce limits has no budget of work, and gives it or the reason.");
        }
        if (results.rows().stream().anyMatch(row -> distance(row).equals(WITHIN_ERROR))) {
            out.println(WITHIN_ERROR + ": chance alone explains the distance of the mean from the limit.");
        }
        for (Results.Row row : results.rows()) {
            if (row.guarantee().isPresent() && !results.guaranteeBroken(row) && !results.guaranteeBelowBound(row)) {
                String most = " at most " + row.guarantee().getAsLong() + " rounds on any input";
                out.println(
                        row.guaranteeClaimed()
                                ? "Claim: " + row.coding() + " claims" + most + ", which Deuce has not proved."
                                : "Guarantee: " + row.coding() + " takes" + most + ".");
            }
        }
    }

    /** Prints the codings that did not run, the results that a correct coding would not have, and the failed trials. */
    void printProblems(PrintWriter out) {
        printSkipped(out);
        errors.forEach(error -> out.println(error.message()));
        results.rows().forEach(row -> printDoubts(out, row));
        for (Results.Row row : results.rows()) {
            Tally tally = row.tally();
            if (tally.failures() > 0 && noisy()) {
                // Under noise failures are expected and the rates describe them, so one example is enough.
                long first = tally.examples().firstKey();
                out.println();
                out.println(row.coding() + " first failed in trial " + first + ":");
                out.println("  " + replay.trial(row.coding(), first).orElseThrow());
            } else if (tally.failures() > 0) {
                StringJoiner kinds = new StringJoiner(", ");
                tally.failuresByKind().forEach((kind, count) -> kinds.add(count + " " + kind.label()));
                out.println();
                out.println(row.coding() + " failed " + tally.failures() + " of " + tally.trials()
                        + " trials, which its statistics leave out: " + kinds);
                tally.examples().forEach((trial, failure) -> {
                    out.println("  trial " + trial + ", " + failure);
                    out.println("    " + replay.trial(row.coding(), trial).orElseThrow());
                });
            }
        }
    }

    /** On a channel that hides moves most codings decline in the same words, which are then given once. */
    private void printSkipped(PrintWriter out) {
        boolean merged = results.settings().channel().hidesMoves();
        Map<String, List<Results.Absent>> groups = results.skipped().stream()
                .collect(Collectors.groupingBy(
                        absent -> merged ? absent.reason() : absent.coding(), LinkedHashMap::new, Collectors.toList()));
        for (List<Results.Absent> group : groups.values()) {
            String names = group.stream().map(Results.Absent::coding).collect(Collectors.joining(", "));
            out.println(
                    "Skipped " + names + (group.size() == 1 ? ": " : ", each because" + System.lineSeparator() + "  ")
                            + group.get(0).reason());
        }
    }

    private void printDoubts(PrintWriter out, Results.Row row) {
        row.notes().forEach(note -> out.println("Note on " + row.coding() + ": " + note));
        if (results.guaranteeBroken(row)) {
            out.println("Broken guarantee: " + row.coding() + " promises at most "
                    + row.guarantee().orElseThrow() + " rounds, but a trial took more.");
        }
        if (results.guaranteeBelowBound(row)) {
            out.println("False claim: " + row.coding() + " claims at most "
                    + row.guarantee().orElseThrow() + " rounds, below the proved bound on the worst case"
                    + (row.worstCaseLimit().isPresent()
                            ? ", " + row.worstCaseLimit().getAsLong()
                            : "") + ".");
        }
        if (results.farBelowLimit(row)) {
            out.println("Note: the mean of " + row.coding() + " lies further below the bound than chance explains.");
            out.println("  Its players may share more than their moves; test it with deuce check.");
        }
    }

    private TextTable table() {
        boolean scored =
                results.rows().stream().anyMatch(row -> results.points(row).isPresent());
        boolean bounded =
                results.rows().stream().anyMatch(row -> results.aboveLimit(row).isPresent());
        boolean ranked = anyFailed();
        List<String> header = new ArrayList<>(List.of("coding", "mean", "+-95%", "sd", "max", "rounds/bit"));
        target.ifPresent(most -> header.add(ranked ? "missed" : ">" + most));
        header.add(ranked ? 1 : header.size(), "failed");
        if (scored) {
            header.add("points");
        }
        if (bounded) {
            header.add("over limit");
        }
        TextTable table = new TextTable(header);
        for (Results.Row row : ranked ? bestFirst() : results.rows()) {
            Tally tally = row.tally();
            List<String> cells = measurements(row);
            target.ifPresent(most -> cells.add(Long.toString(tally.over(most) + tally.failures())));
            cells.add(header.indexOf("failed"), Long.toString(tally.failures()));
            if (scored) {
                cells.add(results.points(row).map(String::valueOf).orElse(NONE));
            }
            if (bounded) {
                cells.add(distance(row));
            }
            table.add(cells);
        }
        if (!noisy()) {
            results.limit().ifPresent(limit -> table.add(limitRow(limit)));
        }
        return table;
    }

    private boolean anyFailed() {
        return results.rows().stream().anyMatch(row -> row.tally().failures() > 0);
    }

    private List<Results.Row> bestFirst() {
        Ranking ranking =
                new Ranking(results.rows().stream().map(Results.Row::tally).toList(), noisy());
        return ranking.order().stream().map(results.rows()::get).toList();
    }

    /** Gives a figure only where it means something, so that chance never reads as a win over the bound. */
    private String distance(Results.Row row) {
        Optional<Double> above = results.aboveLimit(row);
        if (above.isEmpty()) {
            return NONE;
        }
        double margin = row.tally()
                .statistics()
                .flatMap(Statistics::spread)
                .map(Statistics.Spread::margin)
                .orElse(0.0);
        if (above.get() > margin || results.farBelowLimit(row)) {
            return rounds(above.get());
        }
        // The bound does not hold for the mean of only those trials that succeeded.
        return row.tally().failures() > 0 ? NONE : WITHIN_ERROR;
    }

    private boolean noisy() {
        return results.settings().noise().present();
    }

    private List<String> measurements(Results.Row row) {
        Optional<Statistics> statistics = row.tally().statistics();
        Optional<Statistics.Spread> spread = statistics.flatMap(Statistics::spread);
        UnaryOperator<String> marked = figure -> row.tally().failures() > 0 ? "(" + figure + ")" : figure;
        return new ArrayList<>(List.of(
                row.coding(),
                statistics.map(s -> rounds(s.mean())).map(marked).orElse(NONE),
                spread.map(s -> rounds(s.margin())).orElse(NONE),
                spread.map(s -> rounds(s.sd())).orElse(NONE),
                statistics.map(s -> Long.toString(s.max())).orElse(NONE),
                results.roundsPerBit(row)
                        .map(ratio -> decimal(ratio, 5))
                        .map(marked)
                        .orElse(NONE)));
    }

    private List<String> limitRow(double limit) {
        long bits = results.settings().lengths().total();
        String perBit = bits == 0 ? NONE : decimal(limit / bits, 5, RoundingMode.FLOOR);
        List<String> cells = new ArrayList<>(
                List.of("proved lower bound", decimal(limit, places(), RoundingMode.FLOOR), "", "", "", perBit));
        if (anyFailed()) {
            cells.add(1, "");
        }
        return cells;
    }

    private String rounds(double value) {
        return decimal(value, places());
    }

    private int places() {
        return results.settings().lengths().total() < MANY_BITS ? 2 : 0;
    }
}
