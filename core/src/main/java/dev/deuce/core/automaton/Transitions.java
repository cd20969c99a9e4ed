package dev.deuce.core.automaton;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;

/** The table of a deterministic automaton that starts in state 0. Without states it has no words. It is immutable. */
public final class Transitions {
    /** Stands in the table for a symbol that a state does not allow. */
    public static final int FORBIDDEN = -1;

    /** Orders by the number of states, and then by the tables. */
    public static final Comparator<Transitions> SMALLEST_FIRST =
            Comparator.comparingInt(Transitions::states).thenComparing(automaton -> automaton.table, Arrays::compare);

    // These bound a table before it is minimised. They decide which windows are replaced, so stored sequences depend on
    // them.
    private static final int MOST_STATES = 4_000_000;
    private static final int MOST_ENTRIES = 32_000_000;

    private final int symbols;
    final int[] table;

    /** Takes over a table that has a row of next states for each state. */
    public Transitions(int symbols, int[] table) {
        this.symbols = symbols;
        this.table = table;
    }

    /** Throws {@link TooManyStatesException} if a table of this size may not be built. */
    public static void checkSize(long states, int symbols) {
        if (states > MOST_STATES || states * symbols > MOST_ENTRIES) {
            throw new TooManyStatesException();
        }
    }

    public int symbols() {
        return symbols;
    }

    public int states() {
        return table.length / symbols;
    }

    public int next(int state, int symbol) {
        return table[state * symbols + symbol];
    }

    /** Returns the automaton of the words that both allow: the reachable part of their product. */
    public Transitions intersect(Transitions other) {
        if (states() == 0 || other.states() == 0) {
            return empty();
        }
        return Exploration.from(0, symbols, (pair, symbol) -> {
            int mine = next((int) (pair >>> Integer.SIZE), symbol);
            int theirs = other.next((int) pair, symbol);
            return (mine == FORBIDDEN || theirs == FORBIDDEN) ? FORBIDDEN : ((long) mine << Integer.SIZE) | theirs;
        });
    }

    /** Returns the part that can be reached without leaving some of the states. */
    public Transitions restrictedTo(IntPredicate kept) {
        if (states() == 0 || !kept.test(0)) {
            return empty();
        }
        return Exploration.from(0, symbols, (state, symbol) -> {
            int next = next((int) state, symbol);
            return next != FORBIDDEN && kept.test(next) ? next : FORBIDDEN;
        });
    }

    /**
     * Returns the smallest automaton of the words that can go on for ever. Its states are in breadth-first order, so
     * equal sets of words give equal tables.
     */
    public Transitions minimal() {
        if (states() == 0) {
            return this;
        }
        int[] live = table.clone();
        return DeadEnds.forbid(live, states()).get(0)
                ? empty()
                : new HopcroftMinimiser(new Transitions(symbols, live)).quotient();
    }

    private Transitions empty() {
        return new Transitions(symbols, new int[0]);
    }
}
