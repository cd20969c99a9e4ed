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

    /** Two rooms, in which A alone or B alone sends a bit a round, with a silent corridor of some states each way. */
    public static Channel twoRooms(int corridor) {
        int roomOfB = corridor + 1;
        ChannelBuilder builder = Channel.builder("rooms", names(2), names(2), names(2 * roomOfB));
        for (int state = 0; state < 2 * roomOfB; state++) {
            boolean room = state % roomOfB == 0;
            builder.allow("" + state, "0", "0", "" + (room ? state : (state + 1) % (2 * roomOfB)));
        }
        return builder.allow("0", "1", "0", "0")
                .allow("0", "0", "1", "1")
                .allow("" + roomOfB, "0", "1", "" + roomOfB)
                .allow("" + roomOfB, "1", "0", "" + (roomOfB + 1))
                .build();
    }

    /** Some rounds in which both sides send a bit, and then a channel of log2 of the golden ratio bits a round. */
    public static Channel burst(int rounds) {
        ChannelBuilder builder = Channel.builder("burst", names(2), names(2), names(rounds + 2));
        for (int entry = 0; entry < 4 * rounds; entry++) {
            builder.allow("" + entry / 4, "" + entry / 2 % 2, "" + entry % 2, "" + (entry / 4 + 1));
        }
        String free = "" + rounds;
        String rest = "" + (rounds + 1);
        return builder.allow(free, "0", "0", free)
                .allow(free, "0", "1", rest)
                .allow(free, "1", "0", rest)
                .allow(rest, "0", "0", free)
                .build();
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
