package dev.deuce.core.channel;

import dev.deuce.core.automaton.DeadEnds;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the allowed rounds of a channel. Get one from {@link Channel#builder}. */
public final class ChannelBuilder {
    private final String name;
    private final Names movesA;
    private final Names movesB;
    private final Names states;
    private final int[] table;
    private final Map<Side, Hearing> hearings = new EnumMap<>(Side.class);
    private int start;

    ChannelBuilder(String name, List<String> movesA, List<String> movesB, List<String> states) {
        this.name = name;
        this.movesA = new Names("move of A", "moves of A", movesA, Channel.MAX_MOVES);
        this.movesB = new Names("move of B", "moves of B", movesB, Channel.MAX_MOVES);
        this.states = new Names("state", "states", states, Channel.MAX_STATES);
        int entries = states.size() * movesA.size() * movesB.size();
        if (entries > Channel.MAX_ENTRIES) {
            throw new IllegalArgumentException("the channel has " + entries
                    + " table entries (states times pairs of moves); the limit is " + Channel.MAX_ENTRIES);
        }
        table = new int[entries];
        Arrays.fill(table, Channel.FORBIDDEN);
    }

    /**
     * Sets the state in which play starts.
     *
     * @throws IllegalArgumentException if there is no such state
     */
    public ChannelBuilder start(String state) {
        start = states.numberOf(state);
        return this;
    }

    /**
     * Allows a pair of moves in a state and says where it leads.
     *
     * @throws IllegalArgumentException if a name is unknown, or the pair already leads elsewhere
     */
    public ChannelBuilder allow(String state, String moveA, String moveB, String next) {
        int row = states.numberOf(state) * movesA.size() + movesA.numberOf(moveA);
        int entry = row * movesB.size() + movesB.numberOf(moveB);
        int target = states.numberOf(next);
        if (table[entry] != Channel.FORBIDDEN && table[entry] != target) {
            throw new IllegalArgumentException("in state '" + state + "' the pair " + moveA + ", " + moveB
                    + " already leads to '" + states.list().get(table[entry]) + "'");
        }
        table[entry] = target;
        return this;
    }

    /**
     * Says what a side hears, in every state. Without this it hears its peer's move.
     *
     * @param signals a row for each move of A, and in it a name for each move of B
     * @throws IllegalArgumentException if the table has another shape, or a name is empty
     */
    public ChannelBuilder hears(Side side, List<List<String>> signals) {
        if (signals.size() != movesA.size() || signals.stream().anyMatch(row -> row.size() != movesB.size())) {
            throw new IllegalArgumentException("what " + side + " hears needs a row for each of the " + movesA.size()
                    + " moves of A, and in it a name for each of the " + movesB.size() + " moves of B");
        }
        hearings.put(side, Hearing.ofNames(signals));
        return this;
    }

    /**
     * Returns the channel, with every pair that leads into a dead end forbidden.
     *
     * @throws IllegalArgumentException if play cannot go on for ever from the start, or a side could lose track of the
     *     state because two rounds that lead to different states sound alike to it
     */
    public Channel build() {
        int[] safe = table.clone();
        if (DeadEnds.forbid(safe, states.size()).get(start)) {
            throw new IllegalArgumentException("the channel '" + name + "' has no safe play: every way from the state '"
                    + states.list().get(start) + "' ends in a state that allows no pair of moves");
        }
        int removed = (int) IntStream.range(0, table.length)
                .filter(entry -> safe[entry] != table[entry])
                .count();
        if (!hearings.isEmpty()) {
            List<Hearing> both = Stream.of(Side.values())
                    .map(side -> hearings.getOrDefault(side, Hearing.ofPeer(side, movesA.list(), movesB.list())))
                    .toList();
            Channel hiding = new Channel(name, states.list(), movesA.list(), movesB.list(), start, safe, removed, both);
            if (HearingCheck.hidesMoves(hiding)) {
                return hiding;
            }
        }
        return new Channel(name, states.list(), movesA.list(), movesB.list(), start, safe, removed, List.of());
    }
}
