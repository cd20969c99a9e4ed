package dev.deuce.core.automaton;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;

/** Finds the states from which play cannot go on for ever, in time linear in the table. */
public final class DeadEnds {
    private DeadEnds() {}

    /** Forbids, in place, every entry that leads to such a state, and returns those states. */
    public static BitSet forbid(int[] table, int states) {
        int cells = table.length / states;
        int[] exits = new int[states];
        // The entries that lead to each state, as linked lists.
        int[] firstInto = new int[states];
        int[] nextInto = new int[table.length];
        Arrays.fill(firstInto, -1);
        for (int entry = 0; entry < table.length; entry++) {
            if (table[entry] != Transitions.FORBIDDEN) {
                exits[entry / cells]++;
                nextInto[entry] = firstInto[table[entry]];
                firstInto[table[entry]] = entry;
            }
        }
        Deque<Integer> pending = new ArrayDeque<>();
        for (int state = 0; state < states; state++) {
            if (exits[state] == 0) {
                pending.add(state);
            }
        }
        BitSet dead = new BitSet();
        while (!pending.isEmpty()) {
            int state = pending.remove();
            dead.set(state);
            for (int entry = firstInto[state]; entry >= 0; entry = nextInto[entry]) {
                table[entry] = Transitions.FORBIDDEN;
                if (--exits[entry / cells] == 0) {
                    pending.add(entry / cells);
                }
            }
        }
        return dead;
    }
}
