package dev.deuce.core.channel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A constrained two-way channel: a finite automaton that both sides drive with simultaneous moves.
 *
 * <p>States and moves are numbered from 0 in the order of their names. Each side hears its peer's move, or on a channel
 * that {@linkplain #hidesMoves hides moves} a signal; either way both know the state. A pair of moves that leads to a state
 * from which play cannot go on for ever counts as forbidden, so any allowed pair is safe to play. Channels are immutable.
 */
public final class Channel {
    /** What {@link #next} returns for a pair of moves that may not be played. */
    public static final int FORBIDDEN = -1;

    /** The most states of a channel. */
    public static final int MAX_STATES = 4096;

    /** The most moves of one side. */
    public static final int MAX_MOVES = 64;

    /** The most entries in all the tables of a channel: states times A's moves times B's moves. */
    public static final int MAX_ENTRIES = 1_000_000;

    private final String name;
    private final List<String> states;
    private final List<String> movesA;
    private final List<String> movesB;
    private final int start;
    private final int stateCount;
    private final int rows;
    private final int columns;
    private final int[] table;
    private final int deadEndPairs;
    // That of A and that of B; none if the channel hides no move.
    private final List<Hearing> hearings;

    Channel(
            String name,
            List<String> states,
            List<String> movesA,
            List<String> movesB,
            int start,
            int[] table,
            int deadEndPairs,
            List<Hearing> hearings) {
        this.deadEndPairs = deadEndPairs;
        this.hearings = hearings;
        this.name = name;
        this.states = states;
        this.movesA = movesA;
        this.movesB = movesB;
        this.start = start;
        this.stateCount = states.size();
        this.rows = movesA.size();
        this.columns = movesB.size();
        this.table = table;
    }

    /**
     * Starts the description of a channel in which every pair of moves is forbidden until it is allowed.
     *
     * @param states the names of the states; play starts in the first unless the builder is told otherwise
     * @throws IllegalArgumentException if a list is empty or too long, or holds a name twice
     */
    public static ChannelBuilder builder(String name, List<String> movesA, List<String> movesB, List<String> states) {
        return new ChannelBuilder(name, movesA, movesB, states);
    }

    /**
     * Does the same with arrays, to which bridges from other languages convert their lists.
     *
     * @throws IllegalArgumentException if an array is empty or too long, or holds a name twice
     */
    public static ChannelBuilder builder(String name, String[] movesA, String[] movesB, String[] states) {
        return builder(name, List.of(movesA), List.of(movesB), List.of(states));
    }

    /** Returns the name under which the channel is shown. */
    public String name() {
        return name;
    }

    /** Returns the names of the states. */
    public List<String> states() {
        return states;
    }

    /** Returns the names of a side's moves. */
    public List<String> moves(Side side) {
        return side == Side.A ? movesA : movesB;
    }

    /** Returns the state in which play starts. */
    public int start() {
        return start;
    }

    /**
     * Returns the state after a round, or {@link #FORBIDDEN}.
     *
     * @throws IndexOutOfBoundsException if the state or a move does not exist
     */
    public int next(int state, int moveA, int moveB) {
        int row = Objects.checkIndex(state, stateCount) * rows + Objects.checkIndex(moveA, rows);
        return table[row * columns + Objects.checkIndex(moveB, columns)];
    }

    /** Returns the state after a round in which {@code side} plays {@code move}, or {@link #FORBIDDEN}. */
    public int next(int state, Side side, int move, int peerMove) {
        return side == Side.A ? next(state, move, peerMove) : next(state, peerMove, move);
    }

    /**
     * Tells whether a side cannot always tell its peer's move from what it hears. If each always can, it is shown that
     * move, whatever tables the channel was described with.
     */
    public boolean hidesMoves() {
        return !hearings.isEmpty();
    }

    /**
     * Returns the names of what a side can hear. Unless the channel {@linkplain #hidesMoves hides moves}, those are its
     * peer's moves.
     */
    public List<String> signals(Side side) {
        return hidesMoves() ? hearings.get(side == Side.A ? 0 : 1).signals() : moves(side.peer());
    }

    /**
     * Returns what a side hears in a round in which it plays {@code move}, as an index into its {@link #signals}.
     *
     * @throws IndexOutOfBoundsException if a move does not exist
     */
    public int heard(Side side, int move, int peerMove) {
        Objects.checkIndex(move, moves(side).size());
        Objects.checkIndex(peerMove, moves(side.peer()).size());
        if (!hidesMoves()) {
            return peerMove;
        }
        return side == Side.A
                ? hearings.get(0).of(move, peerMove)
                : hearings.get(1).of(peerMove, move);
    }

    /**
     * Returns how many pairs of moves were described as allowed, but count as forbidden because they lead into a dead end.
     * Bounds do not hold for a coding that plays such a pair in its last rounds. This number is no part of equality.
     */
    public int deadEndPairs() {
        return deadEndPairs;
    }

    /** Returns the states that one allowed round leads to, each once and in ascending order. */
    public int[] successors(int state) {
        int cells = rows * columns;
        BitSet found = new BitSet();
        for (int entry = state * cells; entry < (state + 1) * cells; entry++) {
            if (table[entry] != FORBIDDEN) {
                found.set(table[entry]);
            }
        }
        int[] successors = new int[found.cardinality()];
        for (int i = 0, next = -1; i < successors.length; i++) {
            next = found.nextSetBit(next + 1);
            successors[i] = next;
        }
        return successors;
    }

    /** Returns for each state the fewest rounds from it to one of the given states, or -1 if there is no way. */
    public int[] distancesTo(BitSet goals) {
        List<List<Integer>> sources = new ArrayList<>();
        int[] distance = new int[stateCount];
        Deque<Integer> pending = new ArrayDeque<>();
        for (int state = 0; state < stateCount; state++) {
            sources.add(new ArrayList<>());
            distance[state] = goals.get(state) ? 0 : -1;
        }
        for (int state = 0; state < stateCount; state++) {
            for (int next : successors(state)) {
                sources.get(next).add(state);
            }
            if (goals.get(state)) {
                pending.add(state);
            }
        }
        while (!pending.isEmpty()) {
            int state = pending.remove();
            for (int source : sources.get(state)) {
                if (distance[source] < 0) {
                    distance[source] = distance[state] + 1;
                    pending.add(source);
                }
            }
        }
        return distance;
    }

    /**
     * Tells whether both channels are the same automaton and are heard alike, apart from all names, the order of the
     * states and states that play never reaches. The order of the moves counts.
     */
    public boolean hasRulesOf(Channel other) {
        return rows == other.rows
                && columns == other.columns
                && signalTables().equals(other.signalTables())
                && Arrays.equals(canonical(), other.canonical());
    }

    private List<List<List<Integer>>> signalTables() {
        return hearings.stream().map(Hearing::table).toList();
    }

    /** The table with the states renumbered in the order in which a breadth-first search meets them. */
    private int[] canonical() {
        int cells = rows * columns;
        int[] number = new int[states.size()];
        Arrays.fill(number, -1);
        int[] order = new int[states.size()];
        order[0] = start;
        number[start] = 0;
        int found = 1;
        int[] result = new int[table.length];
        for (int i = 0; i < found * cells; i++) {
            int target = table[order[i / cells] * cells + i % cells];
            if (target != FORBIDDEN && number[target] < 0) {
                order[found] = target;
                number[target] = found++;
            }
            result[i] = target == FORBIDDEN ? FORBIDDEN : number[target];
        }
        return Arrays.copyOf(result, found * cells);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Channel that && hasFieldsOf(that));
    }

    private boolean hasFieldsOf(Channel that) {
        return name.equals(that.name)
                && start == that.start
                && states.equals(that.states)
                && movesA.equals(that.movesA)
                && movesB.equals(that.movesB)
                && hearings.equals(that.hearings)
                && Arrays.equals(table, that.table);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, start, rows, columns, states.size());
    }

    @Override
    public String toString() {
        return name;
    }
}
