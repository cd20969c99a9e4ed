package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A set of states in which blocks begin and end, with the blind codes that were found for it.
 *
 * @param distance the fewest rounds from each state to the set, or -1
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record TerminalSet(BitSet states, int[] distance, List<BlindCode> codes) {
    private static final int SINGLE_STATES = 3;
    private static final int SETS_BY_FREEDOM = 3;
    private static final int ROUNDS_OF_FREEDOM = 3;

    static TerminalSet searched(Channel channel, BitSet states) {
        return new TerminalSet(states, channel.distancesTo(states), BlockSearch.from(channel, states));
    }

    static TerminalSet of(Channel channel, DiamondSearch.Diamond diamond) {
        BitSet state = setOf(IntStream.of(diamond.state()));
        return new TerminalSet(state, channel.distancesTo(state), List.of(diamond.code()));
    }

    /**
     * The sets that are worth a search: the start, and the states from which the most sequences of pairs are allowed, alone
     * and together. A larger set lets blocks end more freely, but they must then be safe from all its states.
     */
    static List<TerminalSet> likely(Channel channel, BitSet reachable) {
        double[] freedom = freedom(channel);
        List<Integer> freest = reachable.stream()
                .boxed()
                .sorted(Comparator.comparingDouble(state -> -freedom[state]))
                .toList();
        Set<BitSet> sets = new LinkedHashSet<>(List.of(setOf(IntStream.of(channel.start()))));
        freest.stream().limit(SINGLE_STATES).forEach(state -> sets.add(setOf(IntStream.of(state))));
        freest.stream()
                .map(state -> freedom[state])
                .distinct()
                .limit(SETS_BY_FREEDOM)
                .forEach(least -> sets.add(setOf(reachable.stream().filter(state -> freedom[state] >= least))));
        sets.add(reachable);
        return sets.stream().map(states -> searched(channel, states)).toList();
    }

    private static double[] freedom(Channel channel) {
        double[] sequences = new double[channel.states().size()];
        Arrays.fill(sequences, 1);
        int movesB = channel.moves(Side.B).size();
        for (int round = 0; round < ROUNDS_OF_FREEDOM; round++) {
            double[] shorter = sequences.clone();
            Arrays.setAll(
                    sequences,
                    state -> IntStream.range(0, channel.moves(Side.A).size() * movesB)
                            .map(pair -> channel.next(state, pair / movesB, pair % movesB))
                            .filter(next -> next != Channel.FORBIDDEN)
                            .mapToDouble(next -> shorter[next])
                            .sum());
        }
        return sequences;
    }

    static BitSet setOf(IntStream states) {
        return states.collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
