package dev.deuce.core.channel;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Any model of noise, given by its tables. It fits a channel if each side has one move, or as many as a table has rows.
 *
 * @param name what output calls it
 * @param signals the names of what can be heard besides the moves
 * @param states the hidden states; each direction starts in the first
 */
public record TableNoise(String name, List<String> signals, List<State> states) implements NoiseModel {
    /** The most hidden states. */
    public static final int MAX_STATES = 16;

    /** The most signals. */
    public static final int MAX_SIGNALS = 64;

    /** Lets three times 0.333333 pass for 1. */
    private static final double TOLERANCE = 1e-5;

    /**
     * A hidden state.
     *
     * @param name its name
     * @param table a row for each move, with the chance of hearing each move and then each signal
     * @param next the chance of each state in the next round, by name; one that is left out has none
     */
    public record State(String name, List<List<Double>> table, Map<String, Double> next) {
        /** Copies the chances. */
        public State {
            table = table.stream().map(List::copyOf).toList();
            next = Collections.unmodifiableSortedMap(new TreeMap<>(next));
        }

        /** Returns the state with these chances. */
        public static State of(String name, double[][] table, Map<String, ? extends Number> next) {
            Map<String, Double> chances = new TreeMap<>();
            next.forEach((state, chance) -> chances.put(state, chance.doubleValue()));
            return new State(
                    name,
                    Stream.of(table)
                            .map(row -> DoubleStream.of(row).boxed().toList())
                            .toList(),
                    chances);
        }
    }

    /**
     * Checks the model.
     *
     * @throws IllegalArgumentException naming the row that has the wrong length or does not sum to 1, or a name that is unknown or repeated
     */
    public TableNoise {
        signals = List.copyOf(signals);
        states = List.copyOf(states);
        List<String> names = states.stream().map(State::name).toList();
        checkNames("states", names, 1, MAX_STATES);
        checkNames("signals", signals, 0, MAX_SIGNALS);
        int moves = states.get(0).table.size();
        for (State state : states) {
            String where = states.size() == 1 ? "the table" : "the table of the state '" + state.name + "'";
            if (state.table.size() != moves || moves < 2 || moves > Channel.MAX_MOVES) {
                throw new IllegalArgumentException(where + " needs a row for each move: 2 to " + Channel.MAX_MOVES
                        + ", and as many in every state, not " + state.table.size());
            }
            for (int move = 0; move < moves; move++) {
                checkRow("row " + (move + 1) + " of " + where, state.table.get(move), moves, signals.size());
            }
            checkNext(state.name, state.next, names);
        }
    }

    /** Returns the model with one state, in which the rounds are independent. */
    public static TableNoise of(String name, double[][] table, String... signals) {
        return new TableNoise(name, List.of(signals), List.of(State.of("only", table, Map.of("only", 1))));
    }

    /**
     * Checks one row of a table, for a reader of files that wants to name its line.
     *
     * @throws IllegalArgumentException that begins with the given words
     */
    public static void checkRow(String what, List<Double> row, int moves, int signals) {
        if (row.size() != moves + signals) {
            throw new IllegalArgumentException(
                    what + " needs " + (moves + signals) + " chances, for " + moves + " moves (the rows) and " + signals
                            + (signals == 1 ? " signal" : " signals") + ", but has " + row.size());
        }
        checkSum(what, row);
    }

    /**
     * Checks the transitions of one state, as {@link #checkRow} does a row.
     *
     * @throws IllegalArgumentException if they lead to an unknown state, or do not sum to 1
     */
    public static void checkNext(String state, Map<String, Double> next, List<String> states) {
        String what = "'next' of the state '" + state + "'";
        for (String target : next.keySet()) {
            if (!states.contains(target)) {
                throw new IllegalArgumentException(
                        what + " names '" + target + "', but the states are " + String.join(", ", states));
            }
        }
        checkSum(what, next.values());
    }

    /** Returns the number of moves that the tables are for. */
    public int moves() {
        return states.get(0).table.size();
    }

    @Override
    public NoisyLink link(Side sender, int moves) {
        if (moves == 1) {
            return SymmetricNoise.NONE.link(sender, moves);
        }
        if (moves != moves()) {
            throw new IllegalArgumentException("the noise '" + name + "' has rows for " + moves() + " moves, but side "
                    + sender + " has " + moves);
        }
        return new NoisyLink(
                states.stream()
                        .map(state ->
                                state.table.stream().map(TableNoise::normalised).toArray(double[][]::new))
                        .toArray(double[][][]::new),
                states.stream()
                        .map(from -> normalised(states.stream()
                                .map(to -> from.next.getOrDefault(to.name, 0.0))
                                .toList()))
                        .toArray(double[][]::new));
    }

    @Override
    public boolean present() {
        return states.stream()
                .anyMatch(state ->
                        IntStream.range(0, moves()).anyMatch(move -> normalised(state.table.get(move))[move] < 1));
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }

    private static void checkNames(String what, List<String> names, int fewest, int most) {
        if (names.size() < fewest || names.size() > most) {
            throw new IllegalArgumentException(
                    "a noise has " + fewest + " to " + most + " " + what + ", not " + names.size());
        }
        if (Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("two " + what + " have the same name: " + String.join(", ", names));
        }
    }

    private static void checkSum(String what, Collection<Double> chances) {
        if (!chances.stream().allMatch(chance -> chance >= 0 && chance <= 1)) {
            throw new IllegalArgumentException(what + " must hold chances from 0 to 1, not " + chances);
        }
        double sum = sum(chances);
        if (Math.abs(sum - 1) > TOLERANCE) {
            throw new IllegalArgumentException(
                    what + " sums to " + ShortForms.plain(Math.rint(sum * 1e9) / 1e9) + ", not 1");
        }
    }

    private static double[] normalised(List<Double> chances) {
        double sum = sum(chances);
        return chances.stream().mapToDouble(chance -> chance / sum).toArray();
    }

    /** {@link DoubleStream#sum} rounds differently in different JDKs. */
    private static double sum(Collection<Double> chances) {
        return chances.stream().reduce(0.0, Double::sum);
    }
}
