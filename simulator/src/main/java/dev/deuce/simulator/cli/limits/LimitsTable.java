package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.results.summary.LimitsSummary;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The limits as people read them. Bounds are rounded outwards, so that what is printed is still a bound. */
record LimitsTable(Channel channel, Lengths lengths, LimitsSummary limits) {
    private static final int MOST_STATES = 40;

    void print(PrintWriter out) {
        out.println("Limits of " + channel.name() + " for " + lengths + " bits, starting in state " + limits.start());
        out.println();
        line(out, "capacity", decimal(limits.capacity(), 7), "bits a round, both sides together; achievable");
        upperBoundLine(out, limits.capacityUpperBound(), limits.certified());
        line(
                out,
                "mean rounds",
                decimal(limits.meanRounds(), 2, RoundingMode.FLOOR),
                "lower bound for random messages");
        line(out, "at capacity", decimal(limits.roundsAtCapacity(), 2), "estimate: lengths over achieved rates");
        if (limits.worstCaseRounds() == null) {
            line(out, "worst case", TextTable.NONE, LimitsSummary.TOO_WIDE);
        } else {
            String rounds = limits.worstCaseRounds().toString();
            line(out, "worst case", rounds, "lower bound: every coding needs so many rounds on some input");
        }
        LimitsSummary.deadEndNote(channel).ifPresent(out::println);
        if (limits.noisy() != null) {
            new NoisyLimitsTable(limits.noisy()).print(out);
        }
        printRegion(out, "Achievable points on the border of the capacity region", limits.region());
        limits.plans().forEach(plan -> printPlan(out, plan));
        if (!limits.exact().isEmpty()) {
            out.println();
            out.println("The most messages that each sending side can have, for the best of all protocols; exact");
            TextTable table = new TextTable(List.of("rounds", "messages"));
            for (LimitsSummary.Exact row : limits.exact()) {
                table.add(List.of(Integer.toString(row.rounds()), row.messages().toString()));
            }
            table.print(out);
        }
    }

    static void printRegion(PrintWriter out, String title, List<List<Double>> border) {
        out.println();
        out.println(title + ", in bits a round");
        TextTable table = new TextTable(List.of("A", "B", "sum"));
        border.stream()
                .map(rates -> Stream.of(rates.get(0), rates.get(1), rates.get(0) + rates.get(1))
                        .map(rate -> decimal(rate, 4))
                        .toList())
                .distinct()
                .forEach(table::add);
        table.print(out);
    }

    private void printPlan(PrintWriter out, LimitsSummary.PlanSummary plan) {
        out.println();
        out.println("Best splits"
                + (plan.share() < 1 ? " for " + decimal(100 * plan.share(), 1) + "% of the rounds" : "")
                + ": A sends " + decimal(plan.rates().get(0), 4) + " and B "
                + decimal(plan.rates().get(1), 4) + " bits a round");
        List<LimitsSummary.StateSplits> states = plan.splits();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("state", "A plays", "B plays")));
        states.stream().limit(MOST_STATES).forEach(in -> rows.add(List.of(in.state(), split(in.a()), split(in.b()))));
        int nameWidth = width(rows, 0);
        int splitWidth = width(rows, 1);
        rows.forEach(row -> out.println(
                TextTable.left(row.get(0), nameWidth) + TextTable.left(row.get(1), splitWidth) + row.get(2)));
        if (states.size() > MOST_STATES) {
            out.println("... and " + (states.size() - MOST_STATES) + " more states; --format json has them all");
        }
        if (states.stream().noneMatch(in -> in.state().equals(limits.start()))) {
            out.println("From the start, play takes a shortest way to these states, and sends what it can on it.");
        }
    }

    private static String split(Map<String, Double> split) {
        return split.entrySet().stream()
                .map(move -> move.getKey() + (split.size() > 1 ? ": " + decimal(move.getValue(), 4) : ""))
                .collect(Collectors.joining("  "));
    }

    private static int width(List<List<String>> rows, int column) {
        return 3 + rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }

    static void upperBoundLine(PrintWriter out, double bound, boolean certified) {
        line(
                out,
                "at most",
                decimal(bound, 7, RoundingMode.CEILING),
                certified ? "certified upper bound" : "upper bound; NOT CERTIFIED: the capacity lies between the two");
    }

    static void line(PrintWriter out, String label, String value, String meaning) {
        out.println(TextTable.left(label, 12) + TextTable.right(value, 14) + "  " + meaning);
    }
}
