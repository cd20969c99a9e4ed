package dev.deuce.codings.resilient.reverse;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.automaton.Exploration;
import dev.deuce.core.automaton.PerronVector;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches for the pair of constraints that sends two lengths in the fewest rounds. One side leads with a candidate, and the
 * other gets its {@link BestResponse}. A side without bits repeats one move, so that on a one-way channel the response is the channel's own
 * constraint. A side with bits plays freely, or keeps a running sum over two moves. The work is bounded, and nothing shows that
 * no better pair exists.
 */
public final class PairSearch {
    private static final long MOST_STEPS = 30_000_000;

    /** A sum with so many levels carries 0.993 bits a round, and no sum carries more than 1. */
    private static final int MOST_LEVELS = 32;

    /** Against a peer that sends, the sets can be exponentially many. */
    private static final int MOST_SETS = 512;

    /** Rates are only compared here, so they need not be precise. */
    private static final double TOLERANCE = 1e-6;

    private static final int POWER_STEPS = 256;

    private final Channel channel;
    private final Lengths lengths;
    private final BestResponse responses;
    private Optional<ConstraintPair> best = Optional.empty();
    private double fewestRounds = Double.POSITIVE_INFINITY;
    private long powerSteps;

    private PairSearch(Channel channel, BitSet from, Lengths lengths) {
        this.channel = channel;
        this.lengths = lengths;
        responses = new BestResponse(channel, from);
    }

    /** Returns the best pair that it finds to be safe from all of some states. At least one side must have bits. */
    public static Optional<ConstraintPair> from(Channel channel, BitSet from, Lengths lengths) {
        PairSearch search = new PairSearch(channel, from, lengths);
        if (lengths.a() == 0 || lengths.b() == 0) {
            search.oneWay(lengths.b() == 0 ? Side.B : Side.A);
        } else {
            search.bothWays();
        }
        return search.best;
    }

    private void oneWay(Side silent) {
        for (int move = 0; move < moves(silent).size() && hasBudget(); move++) {
            consider(silent, free(silent, Set.of(move)), moves(silent.peer()), 2 * Channel.MAX_STATES);
        }
    }

    /** A response with all its moves often drowns in sets that are doomed, so it also gets just two, and those come first. */
    private void bothWays() {
        for (boolean allMoves : new boolean[] {false, true}) {
            for (Side leader : Side.values()) {
                for (Set<Integer> usable : allMoves ? List.of(moves(leader.peer())) : twoMoves(leader.peer())) {
                    if (hasBudget()) {
                        consider(leader, free(leader, moves(leader)), usable, MOST_SETS);
                        twoMoves(leader).forEach(two -> balance(leader, two, usable));
                    }
                }
            }
        }
    }

    /** More levels make the leader faster and the response slower, so bisection finds where they meet. */
    private void balance(Side leader, Set<Integer> two, Set<Integer> usable) {
        int low = 2;
        int high = MOST_LEVELS;
        while (low <= high && hasBudget()) {
            int levels = (low + high) / 2;
            if (consider(leader, runningSum(leader, two, levels), usable, MOST_SETS)) {
                low = levels + 1;
            } else {
                high = levels - 1;
            }
        }
        if (low > MOST_LEVELS && hasBudget()) {
            consider(leader, free(leader, two), usable, MOST_SETS);
        }
    }

    /** Keeps a pair if it is the best so far, and tells whether the leader takes at least as long as the response. */
    private boolean consider(Side leader, Transitions candidate, Set<Integer> usable, int mostSets) {
        Transitions response = responses.of(leader.peer(), usable, candidate, mostSets);
        double ofLeader = rounds(leader, candidate);
        double ofResponse = rounds(leader.peer(), response);
        // A gain within the tolerance would only bring a larger automaton.
        if (Math.max(ofLeader, ofResponse) * (1 + 100 * TOLERANCE) < fewestRounds) {
            fewestRounds = Math.max(ofLeader, ofResponse);
            best = Optional.of(ConstraintPair.of(leader, candidate, response));
        }
        return ofLeader >= ofResponse;
    }

    private double rounds(Side side, Transitions constraint) {
        if (lengths.sentBy(side) == 0) {
            return 0;
        }
        powerSteps += (long) POWER_STEPS * constraint.states();
        double growth =
                constraint.states() == 0 ? 0 : new PerronVector(constraint, TOLERANCE, POWER_STEPS).leastGrowth();
        return growth > 1 ? lengths.sentBy(side) / log2(growth) : Double.POSITIVE_INFINITY;
    }

    private boolean hasBudget() {
        return responses.steps() + powerSteps < MOST_STEPS;
    }

    private Transitions free(Side side, Set<Integer> usable) {
        return Exploration.from(
                0, moves(side).size(), (state, move) -> usable.contains(move) ? 0 : Transitions.FORBIDDEN);
    }

    /** One move counts up and the other down, from the middle level. */
    private Transitions runningSum(Side side, Set<Integer> two, int levels) {
        int up = Collections.max(two);
        return Exploration.from(levels / 2, moves(side).size(), (level, move) -> {
            long next = level + (move == up ? 1 : -1);
            return two.contains(move) && next >= 0 && next < levels ? next : Transitions.FORBIDDEN;
        });
    }

    private Set<Integer> moves(Side side) {
        return IntStream.range(0, channel.moves(side).size()).boxed().collect(Collectors.toSet());
    }

    private List<Set<Integer>> twoMoves(Side side) {
        return IntStream.range(0, channel.moves(side).size())
                .boxed()
                .flatMap(second -> IntStream.range(0, second).mapToObj(first -> Set.of(first, second)))
                .toList();
    }
}
