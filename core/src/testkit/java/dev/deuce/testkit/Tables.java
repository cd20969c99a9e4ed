package dev.deuce.testkit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Side;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Channels with one state, from tables of what each side hears. */
public final class Tables {
    private Tables() {}

    /** Reads tables such as {@code 00/01}, with a row for each move of A. A dot in A's table forbids the pair. */
    public static Channel channel(String heardByA, String heardByB) {
        List<List<String>> rows = rows(heardByA);
        List<String> movesA = names(rows.size());
        List<String> movesB = names(rows.get(0).size());
        ChannelBuilder builder = Channel.builder(heardByA + " " + heardByB, movesA, movesB, List.of("open"));
        for (int a = 0; a < movesA.size(); a++) {
            for (int b = 0; b < movesB.size(); b++) {
                if (!rows.get(a).get(b).equals(".")) {
                    builder.allow("open", movesA.get(a), movesB.get(b), "open");
                }
            }
        }
        return builder.hears(Side.A, rows).hears(Side.B, rows(heardByB)).build();
    }

    /** Returns a channel with up to so many moves a side, and at times forbidden pairs. */
    public static Channel random(long seed, int mostMoves) {
        Random random = new Random(seed);
        int rows = 2 + random.nextInt(mostMoves - 1);
        int columns = 2 + random.nextInt(mostMoves - 1);
        String heardByA = table(random, rows, columns, random.nextBoolean() ? "0011223." : "012");
        return channel("0" + heardByA.substring(1), table(random, rows, columns, "012"));
    }

    private static String table(Random random, int rows, int columns, String signals) {
        return IntStream.range(0, rows)
                .mapToObj(row -> random.ints(columns, 0, signals.length())
                        .mapToObj(i -> signals.substring(i, i + 1))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private static List<List<String>> rows(String table) {
        return Stream.of(table.split("/")).map(row -> List.of(row.split(""))).toList();
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
