package dev.deuce.core.automaton;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The strongly connected components that are more than a single cycle. Only in those does the number of words grow
 * exponentially.
 */
public final class BranchingComponents {

    private final Transitions automaton;
    private final List<Transitions> components = new ArrayList<>();
    private final BitSet leadingToOne = new BitSet();

    // A state's index in the component at hand plus one, and 0 for any other state.
    private final int[] rank;

    public BranchingComponents(Transitions automaton) {
        this.automaton = automaton;
        rank = new int[automaton.states()];
        if (rank.length > 0) {
            StrongComponents.search(rank.length, 0, state -> automaton.symbols(), automaton::next, this::add);
        }
    }

    /** Returns each component as an automaton of its own, without the entries that leave it. */
    public List<Transitions> list() {
        return List.copyOf(components);
    }

    /** Tells whether a state is in one of these components or can reach one. */
    public boolean leadsToOne(int state) {
        return leadingToOne.get(state);
    }

    private void add(int[] members) {
        for (int i = 0; i < members.length; i++) {
            rank[members[i]] = i + 1;
        }
        int symbols = automaton.symbols();
        int[] table = new int[members.length * symbols];
        int inner = 0;
        boolean leadsToOne = false;
        for (int entry = 0; entry < table.length; entry++) {
            int next = automaton.next(members[entry / symbols], entry % symbols);
            boolean stays = next != Transitions.FORBIDDEN && rank[next] != 0;
            table[entry] = stays ? rank[next] - 1 : Transitions.FORBIDDEN;
            inner += stays ? 1 : 0;
            leadsToOne |= next != Transitions.FORBIDDEN && leadingToOne.get(next);
        }
        if (inner > members.length) {
            components.add(new Transitions(symbols, table));
            leadsToOne = true;
        }
        for (int state : members) {
            rank[state] = 0;
            if (leadsToOne) {
                leadingToOne.set(state);
            }
        }
    }
}
