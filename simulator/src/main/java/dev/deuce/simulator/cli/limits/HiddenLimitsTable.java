package dev.deuce.simulator.cli.limits;

import static dev.deuce.simulator.cli.limits.LimitsTable.line;
import static dev.deuce.simulator.cli.output.TextTable.NONE;
import static dev.deuce.simulator.cli.output.TextTable.decimal;
import static java.math.RoundingMode.CEILING;
import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_EVEN;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.results.summary.HiddenLimits;
import dev.deuce.simulator.results.summary.LimitsSummary;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The limits of a channel that hides moves, as people read them. Bounds are rounded outwards. */
record HiddenLimitsTable(Channel channel, Lengths lengths, HiddenLimits limits) {
    private static final int PLACES = 6;
    private static final int MOST_STEPS = 6;

    void print(PrintWriter out) {
        String noInner = limits.innerBoundReason();
        out.println("Limits of " + channel.name() + ", which hides moves, for " + lengths + " bits");
        out.println();
        out.println("Bits a round, both sides together, at the ratio of these lengths");
        rate(out, "taking turns", limits.takingTurns(), HALF_EVEN, or(noInner, "one side sends at a time"));
        rate(out, "inner bound", limits.innerBound(), FLOOR, or(noInner, "achievable, with errors that vanish"));
        rate(out, "outer bound", limits.outerBound(), CEILING, "no coding exceeds it in the long run");
        out.println();
        out.println("The greatest sum at any ratio");
        rate(out, "at least", limits.capacity(), FLOOR, or(noInner, "by the inner bound"));
        rate(out, "at most", limits.capacityUpperBound(), CEILING, "by the outer bound");
        out.println();
        line(out, "mean rounds", decimal(limits.meanRounds(), 2, FLOOR), "lower bound for random messages");
        if (limits.roundsAtInnerBound() != null) {
            line(
                    out,
                    "inner rounds",
                    decimal(limits.roundsAtInnerBound(), 2),
                    "estimate: lengths over the inner bound");
        }
        out.println();
        if (noInner != null) {
            out.println("NOT CERTIFIED: the outer bound counts either the states or what is hidden, never both.");
        } else if (limits.certified()) {
            out.println("Certified: the bounds meet, so they are the capacity.");
        } else {
            out.println(
                    "NOT CERTIFIED: the greatest sum lies between its bounds. The inner one is the best local optimum");
            out.println("found for independent moves; a coding that adapts to what it hears can beat it.");
        }
        LimitsSummary.deadEndNote(channel).ifPresent(out::println);
        if (noInner == null) {
            LimitsTable.printRegion(
                    out, "Achievable points on the border of the inner region", spaced(limits.region()));
        }
        LimitsTable.printRegion(out, "Points on the border of the outer region", spaced(limits.outerRegion()));
    }

    /** A curved border has some forty points, which would push the bounds off the screen. JSON and CSV have them all. */
    private static List<List<Double>> spaced(List<List<Double>> border) {
        List<Double> greatestSum =
                Collections.max(border, Comparator.comparingDouble(rates -> rates.get(0) + rates.get(1)));
        int stride = 1 + border.size() / MOST_STEPS;
        return IntStream.range(0, border.size())
                .filter(i -> i % stride == 0
                        || i == border.size() - 1
                        || border.get(i).equals(greatestSum))
                .mapToObj(border::get)
                .toList();
    }

    private static String or(@Nullable String reason, String meaning) {
        return reason == null ? meaning : reason;
    }

    private static void rate(PrintWriter out, String label, @Nullable Double rate, RoundingMode mode, String meaning) {
        line(out, label, rate == null ? NONE : decimal(rate, PLACES, mode), meaning);
    }
}
