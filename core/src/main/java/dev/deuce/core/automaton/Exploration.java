package dev.deuce.core.automaton;

import java.util.Arrays;

/** Builds the table of an automaton whose states are packed into {@code long}s, by breadth-first search. */
public final class Exploration {
    /** The rule of an automaton. */
    @FunctionalInterface
    public interface Step {
        /** Returns the next state, which is not negative, or {@link Transitions#FORBIDDEN}. */
        long next(long state, int symbol);
    }

    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final int symbols;
    private long[] found = new long[16];
    private int count;
    // An open-addressing hash table of state numbers plus one, at most half full.
    private int[] slots = new int[2 * found.length];

    private Exploration(int symbols) {
        this.symbols = symbols;
    }

    /**
     * Returns the states that can be reached from a start, numbered in the order in which they are found.
     *
     * @throws TooManyStatesException as soon as there are too many
     */
    public static Transitions from(long start, int symbols, Step step) {
        return new Exploration(symbols).run(start, step);
    }

    private Transitions run(long start, Step step) {
        numberOf(start);
        int[] table = new int[symbols];
        for (int state = 0; state < count; state++) {
            if (state * symbols == table.length) {
                table = Arrays.copyOf(table, 2 * table.length);
            }
            for (int symbol = 0; symbol < symbols; symbol++) {
                long next = step.next(found[state], symbol);
                table[state * symbols + symbol] =
                        next == Transitions.FORBIDDEN ? Transitions.FORBIDDEN : numberOf(next);
            }
        }
        return new Transitions(symbols, Arrays.copyOf(table, count * symbols));
    }

    private int numberOf(long state) {
        int slot = slotOf(state);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        Transitions.checkSize(count + 1L, symbols);
        found[count++] = state;
        slots[slot] = count;
        if (count == found.length) {
            grow();
        }
        return count - 1;
    }

    private int slotOf(long state) {
        int mask = slots.length - 1;
        int slot = (int) ((state * HASH_MULTIPLIER) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && found[slots[slot] - 1] != state) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        found = Arrays.copyOf(found, 2 * count);
        slots = new int[2 * found.length];
        for (int number = 0; number < count; number++) {
            slots[slotOf(found[number])] = number + 1;
        }
    }
}
