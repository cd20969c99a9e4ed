package dev.deuce.testkit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded random channels. */
public final class RandomChannels {
    private RandomChannels() {}

    /** A channel with 1 to 6 states, 1 to 4 moves a side and up to 60% of its pairs forbidden; it has safe play. */
    public static Channel small(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return of(random, random.nextInt(1, 7), random.nextInt(1, 5), random.nextInt(1, 5), 0.6 * random.nextDouble());
    }

    /** A channel of a given size; it has safe play. */
    public static Channel of(SplittableRandom random, int states, int movesA, int movesB, double forbidden) {
        while (true) {
            ChannelBuilder builder = Channel.builder("random", names(movesA), names(movesB), names(states));
            for (String state : names(states)) {
                for (String a : names(movesA)) {
                    for (String b : names(movesB)) {
                        if (random.nextDouble() >= forbidden) {
                            builder.allow(state, a, b, Integer.toString(random.nextInt(states)));
                        }
                    }
                }
            }
            try {
                return builder.build();
            } catch (IllegalArgumentException noSafePlay) {
                // Draw again.
            }
        }
    }

    /** A channel from one table a state, such as {@code "01 1-"}: rows of next states, with {@code -} for forbidden. */
    public static Channel drawn(String... tables) {
        List<String> first = List.of(tables[0].split(" "));
        ChannelBuilder builder =
                Channel.builder("drawn", names(first.size()), names(first.get(0).length()), names(tables.length));
        for (int state = 0; state < tables.length; state++) {
            List<String> rows = List.of(tables[state].split(" "));
            for (int a = 0; a < rows.size(); a++) {
                for (int b = 0; b < rows.get(a).length(); b++) {
                    if (rows.get(a).charAt(b) != '-') {
                        builder.allow("" + state, "" + a, "" + b, rows.get(a).substring(b, b + 1));
                    }
                }
            }
        }
        return builder.build();
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
