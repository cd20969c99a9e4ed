package dev.deuce.core.channel;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What one side hears of each pair of moves, in every state alike.
 *
 * @param signals the names of what it can hear
 * @param table for each move of A and each of B, an index into the signals
 */
record Hearing(List<String> signals, List<List<Integer>> table) {
    /** The hearing of a side that is shown its peer's move. */
    static Hearing ofPeer(Side side, List<String> movesA, List<String> movesB) {
        return new Hearing(
                side == Side.A ? movesB : movesA,
                IntStream.range(0, movesA.size())
                        .mapToObj(a -> IntStream.range(0, movesB.size())
                                .mapToObj(b -> side == Side.A ? b : a)
                                .toList())
                        .toList());
    }

    /** Numbers the signals in the order in which the table first has them. */
    static Hearing ofNames(List<List<String>> rows) {
        List<List<String>> composed = rows.stream()
                .map(row -> row.stream().map(Names::composed).toList())
                .toList();
        List<String> distinct =
                composed.stream().flatMap(List::stream).distinct().toList();
        Names signals = new Names("signal", "signals", distinct, distinct.size());
        return new Hearing(
                signals.list(),
                composed.stream()
                        .map(row -> row.stream().map(signals::numberOf).toList())
                        .toList());
    }

    int of(int moveA, int moveB) {
        return table.get(moveA).get(moveB);
    }
}
