package dev.deuce.testkit;

import dev.deuce.core.channel.TableNoise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Seeded random models of noise. */
public final class RandomNoises {
    private RandomNoises() {}

    /** A model with 1 to 3 hidden states and up to 2 signals, in whose rows the errors have at most some share. */
    public static TableNoise table(SplittableRandom random, int moves, double mostErrors) {
        List<String> signals = List.of("?", "!").subList(0, random.nextInt(3));
        List<String> names = List.of("x", "y", "z").subList(0, 1 + random.nextInt(3));
        List<TableNoise.State> states = new ArrayList<>();
        for (String name : names) {
            double[][] table = new double[moves][];
            Arrays.setAll(table, move -> mostly(move, moves + signals.size(), mostErrors, random));
            double[] next = mostly(states.size(), names.size(), 0.5, random);
            states.add(TableNoise.State.of(
                    name, table, names.stream().collect(Collectors.toMap(to -> to, to -> next[names.indexOf(to)]))));
        }
        return new TableNoise("random", signals, states);
    }

    private static double[] mostly(int likely, int size, double mostOfOthers, SplittableRandom random) {
        double[] chances = random.doubles(size, 0.01, 1)
                .map(share -> share * mostOfOthers / size)
                .toArray();
        chances[likely] = 0;
        chances[likely] = 1 - Arrays.stream(chances).sum();
        return chances;
    }
}
