package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A channel as it is drawn: one arrow for all the pairs of moves that lead from one state to another.
 *
 * @param moves says what the labels of the arrows are
 */
record StateDiagram(List<String> states, int start, List<Arrow> arrows, String moves) {
    static final int MOST_STATES = 16;

    private static final int PAIRS_LISTED = 40;

    /** An arrow with the first of its {@code count} pairs. A pair lacks B's move if B has only one. */
    record Arrow(int from, int to, List<List<String>> pairs, int count) {}

    static StateDiagram of(Channel channel) {
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        boolean onlyA = movesB.size() == 1;
        List<Arrow> arrows = new ArrayList<>();
        for (int from = 0; from < channel.states().size(); from++) {
            Map<Integer, List<List<String>>> byTarget = new TreeMap<>();
            for (int a = 0; a < movesA.size(); a++) {
                for (int b = 0; b < movesB.size(); b++) {
                    byTarget.computeIfAbsent(channel.next(from, a, b), to -> new ArrayList<>())
                            .add(onlyA ? List.of(movesA.get(a)) : List.of(movesA.get(a), movesB.get(b)));
                }
            }
            byTarget.remove(Channel.FORBIDDEN);
            for (Map.Entry<Integer, List<List<String>>> arrow : byTarget.entrySet()) {
                List<List<String>> pairs = arrow.getValue();
                arrows.add(new Arrow(
                        from, arrow.getKey(), pairs.stream().limit(PAIRS_LISTED).toList(), pairs.size()));
            }
        }
        String moves = onlyA ? "moves of A, since B has only one" : "pairs of moves, written A/B";
        return new StateDiagram(channel.states(), channel.start(), arrows, moves);
    }
}
