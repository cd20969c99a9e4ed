package dev.deuce.core.automaton;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Finds strongly connected components by the algorithm of Tarjan (1972), without recursion, in linear time. */
public final class StrongComponents {
    private static final int CLOSED = Integer.MAX_VALUE;

    private StrongComponents() {}

    /**
     * Reports each component that the start reaches, after all that it leads to. Its states are in the order of their visits.
     *
     * @param degree gives the number of a state's edges
     * @param target gives where an edge of a state leads; negative if nowhere
     */
    public static void search(
            int states, int start, IntUnaryOperator degree, IntBinaryOperator target, Consumer<int[]> found) {
        // The visited states that are in no component yet. A state's rank is its index here plus one, or 0 before its
        // visit.
        int[] open = new int[states];
        int[] rank = new int[states];
        int[] lowLink = new int[states];
        int[] path = new int[states];
        int[] tried = new int[states];
        int openCount = 0;
        path[0] = start;
        for (int depth = 0; depth >= 0; ) {
            int state = path[depth];
            if (rank[state] == 0) {
                open[openCount++] = state;
                rank[state] = openCount;
                lowLink[state] = openCount;
            }
            if (tried[state] < degree.applyAsInt(state)) {
                int next = target.applyAsInt(state, tried[state]++);
                if (next >= 0 && rank[next] == 0) {
                    path[++depth] = next;
                } else if (next >= 0) {
                    lowLink[state] = Math.min(lowLink[state], rank[next]);
                }
                continue;
            }
            depth--;
            if (lowLink[state] == rank[state]) {
                int[] members = Arrays.copyOfRange(open, rank[state] - 1, openCount);
                openCount -= members.length;
                Arrays.stream(members).forEach(member -> rank[member] = CLOSED);
                found.accept(members);
            } else {
                lowLink[path[depth]] = Math.min(lowLink[path[depth]], lowLink[state]);
            }
        }
    }
}
