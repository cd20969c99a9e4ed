package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.Route;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.io.ChannelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Measures how far the mean of {@code arithmetic} lies above the lower bound: on the reference channels, and on 200
 * random strongly connected ones. Trials are seeded, so the figures do not depend on the machine.
 */
public final class AnyChannel {
    private static final int BITS = 5000;
    private static final int RANDOM_CHANNELS = 200;
    private static final List<String> REFERENCE = List.of(
            "rps",
            "rps:lead=3",
            "rps:lead=4",
            "rps:symbols=5",
            "rps:symbols=5,lead=3",
            "rll:d=1,k=3",
            "rll:d=1,k=7",
            "rll:d=2,k=7",
            "rll:d=2,k=10");

    /** The mean minus the bound, with half its 95% interval. */
    private record Distance(double bound, double above, double margin) {
        boolean near() {
            return above <= 0.001 * bound + 3;
        }

        /** Twice the margin is about four standard errors, which hundreds of cases do not reach by chance. */
        boolean below() {
            return above < -2 * margin - 1e-6;
        }
    }

    private AnyChannel() {}

    /** Takes the trials for each case (1000 by default) and, optionally, channel files to measure as well. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int trials = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        List<Channel> channels =
                new ArrayList<>(REFERENCE.stream().map(Channels::named).toList());
        for (int i = 1; i < args.length; i++) {
            channels.add(ChannelFile.read(Path.of(args[i])));
        }
        List<Distance> reference = new ArrayList<>();
        for (Channel channel : channels) {
            for (int bitsB : channel.moves(Side.B).size() > 1 ? List.of(BITS, 4000, 2500, 1000, 0) : List.of(0)) {
                Distance distance = measure(channel, new Lengths(BITS, bitsB), trials);
                reference.add(distance);
                System.out.printf(
                        Locale.ROOT,
                        "%-22s %d:%-5d bound %9.2f, above it %5.2f +- %.2f%n",
                        channel,
                        BITS,
                        bitsB,
                        distance.bound(),
                        distance.above(),
                        distance.margin());
            }
        }
        summarise("reference cases", reference);

        List<Distance> random = new ArrayList<>();
        SplittableRandom source = new SplittableRandom(1);
        while (random.size() < RANDOM_CHANNELS) {
            try {
                Channel channel = randomChannel(source);
                int bitsA = channel.moves(Side.A).size() > 1 ? BITS : 0;
                int bitsB = channel.moves(Side.B).size() > 1 ? BITS : 0;
                if (bitsA + bitsB > 0 && stronglyConnected(channel)) {
                    Route.best(channel, new Lengths(bitsA, bitsB));
                    random.add(measure(channel, new Lengths(bitsA, bitsB), trials));
                }
            } catch (IllegalArgumentException unusable) {
                // No safe play, or a side with rate zero: draw again.
            }
        }
        summarise("random strongly connected channels", random);
    }

    private static Distance measure(Channel channel, Lengths lengths, int trials) throws InterruptedException {
        Coding coding = Codings.installed().find("arithmetic", Whitening.NONE);
        Results results = new Comparison(Settings.of(channel, lengths), List.of(coding), trials)
                .run(Runtime.getRuntime().availableProcessors());
        if (results.failed() || results.rows().isEmpty()) {
            throw new IllegalStateException("arithmetic failed on " + channel + " at " + lengths);
        }
        Statistics statistics = results.rows().get(0).tally().statistics().orElseThrow();
        double bound = results.limit().orElseThrow();
        return new Distance(
                bound,
                statistics.mean() - bound,
                statistics.spread().orElseThrow().margin());
    }

    private static void summarise(String what, List<Distance> distances) {
        System.out.printf(
                Locale.ROOT,
                "%d %s: %d within 0.1%% plus 3 rounds of the bound, %d significantly below it;"
                        + " above it by %.2f on average and %.2f at most%n",
                distances.size(),
                what,
                distances.stream().filter(Distance::near).count(),
                distances.stream().filter(Distance::below).count(),
                distances.stream().mapToDouble(Distance::above).average().orElseThrow(),
                distances.stream().mapToDouble(Distance::above).max().orElseThrow());
    }

    private static Channel randomChannel(SplittableRandom random) {
        List<String> movesA = names(random.nextInt(1, 5));
        List<String> movesB = names(random.nextInt(1, 5));
        List<String> states = names(random.nextInt(1, 7));
        double forbidden = 0.6 * random.nextDouble();
        ChannelBuilder builder = Channel.builder("random", movesA, movesB, states);
        states.forEach(state -> movesA.forEach(a -> movesB.forEach(b -> {
            if (random.nextDouble() >= forbidden) {
                builder.allow(state, a, b, states.get(random.nextInt(states.size())));
            }
        })));
        return builder.build();
    }

    private static boolean stronglyConnected(Channel channel) {
        return IntStream.range(0, channel.states().size())
                .flatMap(goal -> Arrays.stream(channel.distancesTo(BitSet.valueOf(new long[] {1L << goal}))))
                .allMatch(distance -> distance >= 0);
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
