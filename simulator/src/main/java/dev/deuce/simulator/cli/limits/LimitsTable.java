package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.Capacity;
import dev.deuce.core.limits.Policy;
import dev.deuce.core.limits.Route;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The limits as people read them. Bounds are rounded outwards, so that what is printed is still a bound. */
record LimitsTable(LimitsView view) {
    private static final int MOST_STATES = 40;

    void print(PrintWriter out) {
        Capacity capacity = view.capacity();
        out.println("Limits of " + view.channel().name() + " for " + view.lengths() + " bits");
        out.println();
        line(out, "capacity", decimal(capacity.achieved(), 7), "bits a round, both sides together; achievable");
        line(
                out,
                "at most",
                decimal(capacity.upperBound(), 7, RoundingMode.CEILING),
                capacity.certified()
                        ? "certified upper bound"
                        : "upper bound; NOT CERTIFIED: the capacity lies between the two");
        line(out, "mean rounds", decimal(view.meanRounds(), 2, RoundingMode.FLOOR), "lower bound for random messages");
        line(out, "at capacity", decimal(view.roundsAtCapacity(), 2), "estimate: lengths over achieved rates");
        if (view.worstCaseRounds().isPresent()) {
            line(
                    out,
                    "worst case",
                    Long.toString(view.worstCaseRounds().getAsLong()),
                    "lower bound: every coding needs so many rounds on some input");
        } else {
            line(out, "worst case", TextTable.NONE, LimitsView.TOO_WIDE);
        }
        printRegion(out);
        view.legs().forEach(leg -> printPlan(out, leg));
        if (!view.exact().isEmpty()) {
            out.println();
            out.println("The most messages that each sending side can have, for the best of all protocols; exact");
            TextTable table = new TextTable(List.of("rounds", "messages"));
            view.exactRows()
                    .forEach(row -> table.add(List.of(
                            Integer.toString(row.rounds()), row.messages().toString())));
            table.print(out);
        }
    }

    private void printRegion(PrintWriter out) {
        out.println();
        out.println("Achievable points on the border of the capacity region, in bits a round");
        TextTable table = new TextTable(List.of("A", "B", "sum"));
        view.region().stream()
                .map(rates -> Stream.of(rates.a(), rates.b(), rates.a() + rates.b())
                        .map(rate -> decimal(rate, 4))
                        .toList())
                .distinct()
                .forEach(table::add);
        table.print(out);
    }

    private void printPlan(PrintWriter out, Route.Leg leg) {
        Policy policy = leg.policy();
        out.println();
        out.println("Best splits"
                + (leg.share() < 1 ? " for " + decimal(100 * leg.share(), 1) + "% of the rounds" : "")
                + ": A sends " + decimal(policy.rates().a(), 4) + " and B "
                + decimal(policy.rates().b(), 4) + " bits a round");
        List<Integer> states = view.states(policy);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("state", "A plays", "B plays")));
        states.stream()
                .limit(MOST_STATES)
                .forEach(state -> rows.add(List.of(
                        view.channel().states().get(state),
                        split(policy, state, Side.A),
                        split(policy, state, Side.B))));
        int nameWidth = width(rows, 0);
        int splitWidth = width(rows, 1);
        rows.forEach(row -> out.println(
                TextTable.left(row.get(0), nameWidth) + TextTable.left(row.get(1), splitWidth) + row.get(2)));
        if (states.size() > MOST_STATES) {
            out.println("... and " + (states.size() - MOST_STATES) + " more states; --format json has them all");
        }
        if (!policy.staysIn(view.channel().start())) {
            out.println("From the start, play takes a shortest way to these states and sends nothing on it.");
        }
    }

    private String split(Policy policy, int state, Side side) {
        Map<String, Double> split = view.split(policy, state, side);
        return split.entrySet().stream()
                .map(move -> move.getKey() + (split.size() > 1 ? ": " + decimal(move.getValue(), 4) : ""))
                .collect(Collectors.joining("  "));
    }

    private static int width(List<List<String>> rows, int column) {
        return 3 + rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }

    private static void line(PrintWriter out, String label, String value, String meaning) {
        out.println(TextTable.left(label, 12) + TextTable.right(value, 14) + "  " + meaning);
    }
}
