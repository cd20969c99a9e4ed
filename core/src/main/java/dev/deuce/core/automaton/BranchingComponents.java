package dev.deuce.core.automaton;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The strongly connected components that are more than a single cycle. Only in those does the number of words grow
 * exponentially. It uses the algorithm of Tarjan (1972), without recursion, in linear time.
 */
public final class BranchingComponents {
    private static final int CLOSED = Integer.MAX_VALUE;

    private final Transitions automaton;
    private final List<Transitions> components = new ArrayList<>();
    private final BitSet leadingToOne = new BitSet();

    // The visited states that are in no component yet, in the order of their visits.
    private final int[] open;
    private int openCount;
    // A state's index in that list plus one; 0 before its visit, and CLOSED once it is in a component.
    private final int[] rank;
    private final int[] lowLink;

    public BranchingComponents(Transitions automaton) {
        this.automaton = automaton;
        open = new int[automaton.states()];
        rank = new int[open.length];
        lowLink = new int[open.length];
        if (open.length > 0) {
            search();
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

    private void search() {
        int[] path = new int[open.length];
        int[] tried = new int[open.length];
        visit(0);
        for (int depth = 0; depth >= 0; ) {
            int state = path[depth];
            if (tried[state] < automaton.symbols()) {
                int next = automaton.next(state, tried[state]++);
                if (next != Transitions.FORBIDDEN && rank[next] == 0) {
                    visit(next);
                    path[++depth] = next;
                } else if (next != Transitions.FORBIDDEN) {
                    lowLink[state] = Math.min(lowLink[state], rank[next]);
                }
                continue;
            }
            depth--;
            if (lowLink[state] == rank[state]) {
                closeFrom(rank[state] - 1);
            } else {
                lowLink[path[depth]] = Math.min(lowLink[path[depth]], lowLink[state]);
            }
        }
    }

    private void visit(int state) {
        open[openCount++] = state;
        rank[state] = openCount;
        lowLink[state] = openCount;
    }

    /** Makes a component of the open states from an index on. All others that it leads to are closed already. */
    private void closeFrom(int first) {
        int[] members = Arrays.copyOfRange(open, first, openCount);
        openCount = first;
        int symbols = automaton.symbols();
        int[] table = new int[members.length * symbols];
        int inner = 0;
        boolean leadsToOne = false;
        for (int entry = 0; entry < table.length; entry++) {
            int next = automaton.next(members[entry / symbols], entry % symbols);
            boolean stays = next != Transitions.FORBIDDEN && rank[next] != CLOSED;
            table[entry] = stays ? rank[next] - 1 - first : Transitions.FORBIDDEN;
            inner += stays ? 1 : 0;
            leadsToOne |= next != Transitions.FORBIDDEN && leadingToOne.get(next);
        }
        if (inner > members.length) {
            components.add(new Transitions(symbols, table));
            leadsToOne = true;
        }
        for (int state : members) {
            rank[state] = CLOSED;
            if (leadsToOne) {
                leadingToOne.set(state);
            }
        }
    }
}
