package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.Limits;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A capacity region as it is drawn.
 *
 * @param border achievable pairs of rates, from B sending alone to A sending alone
 * @param convex whether the lines between them are known to be achievable
 * @param sumBound what the sum of both rates cannot exceed
 */
record Region(List<List<Double>> border, boolean convex, double sumBound) {
    static Region of(Channel channel) {
        Limits limits = Limits.of(channel);
        List<List<Double>> border = limits.region().stream()
                .map(rates -> List.of(rates.a(), rates.b()))
                .toList();
        return new Region(
                border, settlesInOneComponent(channel), limits.capacity().upperBound());
    }

    /**
     * Two policies can share the time if play can pass from either to the other, which is so when all states on a cycle
     * reach each other. Peeling off the states that nothing leads to leaves those and what follows them.
     */
    private static boolean settlesInOneComponent(Channel channel) {
        int states = channel.states().size();
        int[][] successors =
                IntStream.range(0, states).mapToObj(channel::successors).toArray(int[][]::new);
        BitSet lasting = new BitSet();
        lasting.set(0, states);
        for (int before = -1; before != lasting.cardinality(); ) {
            before = lasting.cardinality();
            BitSet next = new BitSet();
            lasting.stream().flatMap(state -> Arrays.stream(successors[state])).forEach(next::set);
            lasting = next;
        }
        int root = lasting.nextSetBit(0);
        BitSet reached = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(root));
        reached.set(root);
        int[] toRoot = channel.distancesTo(reached);
        while (!pending.isEmpty()) {
            for (int next : successors[pending.remove()]) {
                if (!reached.get(next)) {
                    reached.set(next);
                    pending.add(next);
                }
            }
        }
        return lasting.stream().allMatch(state -> reached.get(state) && toRoot[state] >= 0);
    }
}
