package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Measures {@code arithmetic} on the {@link RoomChannels}, beside one side after the other in the better order and beside
 * the lower bound. All is seeded, so the figures do not depend on the machine.
 */
public final class AwkwardChannels {
    private static final int[] BITS = {3, 10, 100, 300, 1000, 5000, 5000, 30_000};

    /** The mean of {@code arithmetic} with half its 95% interval, that of the baseline, and the bound. */
    record Case(Lengths lengths, long failures, double mean, double margin, double inTurn, double bound) {
        boolean nearInTurn() {
            return mean <= 1.001 * inTurn + 4;
        }

        /** Twice the margin is about four standard errors, which hundreds of cases do not reach by chance. */
        boolean belowBound() {
            return mean < bound - 2 * margin - 1e-6;
        }
    }

    private AwkwardChannels() {}

    /** Takes the cases for each family (50 by default) and the trials for each case (200). */
    public static void main(String[] args) throws InterruptedException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 50;
        int trials = args.length > 1 ? Integer.parseInt(args[1]) : 200;
        for (RoomChannels family : RoomChannels.values()) {
            List<Case> cases = measure(family, count, trials);
            cases.stream()
                    .filter(each -> each.failures() > 0 || !each.nearInTurn() || each.belowBound())
                    .forEach(System.out::println);
            System.out.printf(
                    Locale.ROOT,
                    "%-22s %d failed trials; %d of %d within 0.1%% plus 4 rounds of one after the other (%+.1f at most);"
                            + " %d significantly below the bound%n",
                    family.label(),
                    cases.stream().mapToLong(Case::failures).sum(),
                    cases.stream().filter(Case::nearInTurn).count(),
                    cases.size(),
                    cases.stream()
                            .mapToDouble(each -> each.mean() - each.inTurn())
                            .max()
                            .orElseThrow(),
                    cases.stream().filter(Case::belowBound).count());
        }
    }

    static List<Case> measure(RoomChannels family, int count, int trials) throws InterruptedException {
        Random random = new Random(1);
        List<Coding> codings = List.of(
                Codings.installed().find("arithmetic", Whitening.NONE),
                new OneAfterTheOther(Side.A),
                new OneAfterTheOther(Side.B));
        List<Case> cases = new ArrayList<>();
        while (cases.size() < count) {
            Channel channel = family.draw(random);
            Lengths lengths = new Lengths(BITS[random.nextInt(BITS.length)], BITS[random.nextInt(BITS.length)]);
            Results results = new Comparison(Settings.of(channel, lengths), codings, trials)
                    .run(Runtime.getRuntime().availableProcessors());
            // Where the baseline cannot play, a side has no rate or the doors are in the wrong order: draw again.
            if (results.rows().size() > 1) {
                Statistics derived = statistics(results.rows().get(0));
                cases.add(new Case(
                        lengths,
                        results.rows().get(0).tally().failures(),
                        derived.mean(),
                        derived.spread().orElseThrow().margin(),
                        results.rows().stream()
                                .skip(1)
                                .filter(row -> row.tally().failures() == 0)
                                .mapToDouble(row -> statistics(row).mean())
                                .min()
                                .orElse(Double.POSITIVE_INFINITY),
                        results.limit().orElseThrow()));
            }
        }
        return cases;
    }

    private static Statistics statistics(Results.Row row) {
        return row.tally().statistics().orElseThrow();
    }
}
