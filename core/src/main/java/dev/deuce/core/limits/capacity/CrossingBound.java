package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.graph.Components;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A bound on the mean rounds that counts the way to the first states in which one side can go on sending. Until play has
 * left the states nearer to the start, that side can send only by its timing, so a match hardly ever ends there. One
 * certificate bounds that chance, and a second one charges for the way. The proof is in docs/proofs.md.
 */
public final class CrossingBound {
    /** A shorter way is not worth the two certificates. */
    private static final int LEAST_RADIUS = 4;

    private final Decomposition parts;
    private final Channel channel;
    private final Side side;

    public CrossingBound(Decomposition parts, Side side) {
        this.parts = parts;
        this.channel = parts.channel();
        this.side = side;
    }

    /**
     * Returns the bound, or 0 if the side has no long way to go.
     *
     * @param rounds about as many as a match takes
     */
    public double meanRounds(Lengths lengths, double weight, double rounds) {
        int radius = lengths.sentBy(side) == 0 ? 0 : radiusWithoutRate();
        int near = nearStates(radius).size();
        int states = near + channel.states().size();
        int pairs = channel.moves(Side.A).size() * channel.moves(Side.B).size();
        if (radius < LEAST_RADIUS || states > Channel.MAX_STATES || states * pairs > Channel.MAX_ENTRIES) {
            return 0;
        }
        Certificate early = new PotentialSearch(nearPart(radius), side == Side.A ? 1 : 0, Map.of(), state -> 0)
                .fewestBitsIn(rounds);
        Decomposition layers = Decomposition.of(unrolled(radius, true), parts.budget());
        Map<Integer, SolvedPolicy> solutions = layers.solve(new Derivation(), weight);
        double bits = Certificate.weightedBits(weight, lengths);
        double mostSaved = radius
                * solutions.values().stream()
                        .mapToDouble(SolvedPolicy::gain)
                        .max()
                        .orElseThrow();
        Certificate all = new PotentialSearch(
                        layers.components(), weight, solutions, state -> state < near ? -mostSaved : 0)
                .bestFor(bits, rounds);
        double perBit = Math.max(0, -all.lowest()) / lengths.sentBy(side);
        return (bits - all.atStart() - perBit * early.atStart()) / (all.gain() + perBit * early.gain());
    }

    /** The largest radius, if it is not below the least, within which no cycle gives the side a choice. */
    private int radiusWithoutRate() {
        int low = 0;
        int high = LEAST_RADIUS;
        while (hasNoRate(high)) {
            low = high;
            high *= 2;
        }
        while (low > 0 && high - low > 1) {
            int middle = (low + high) / 2;
            if (hasNoRate(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean hasNoRate(int radius) {
        if (nearStates(radius).size() == parts.components().whole().size()) {
            return false;
        }
        Components near = nearPart(radius);
        return IntStream.range(0, near.count())
                .noneMatch(number -> near.get(number).carries(side));
    }

    private Components nearPart(int radius) {
        return new Components(unrolled(radius, false), parts.budget());
    }

    private List<Integer> nearStates(int radius) {
        return IntStream.range(0, channel.states().size())
                .filter(state -> isNear(state, radius))
                .boxed()
                .toList();
    }

    private boolean isNear(int state, int radius) {
        int depth = parts.components().depthOfState(state);
        return depth >= 0 && depth < radius;
    }

    /**
     * A copy of the near states, which are numbered first. Leaving them leads into a copy of the whole channel, or else
     * into one state in which nothing is sent.
     */
    private Channel unrolled(int radius, boolean goOn) {
        List<Integer> near = nearStates(radius);
        List<String> names =
                new ArrayList<>(near.stream().map(state -> "near " + state).toList());
        IntStream.range(0, goOn ? channel.states().size() : 1).forEach(state -> names.add("later " + state));
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        ChannelBuilder copy =
                Channel.builder(channel.name(), movesA, movesB, names).start("near " + channel.start());
        if (!goOn) {
            copy.allow("later 0", movesA.get(0), movesB.get(0), "later 0");
        }
        for (int state = 0; state < channel.states().size(); state++) {
            for (int a = 0; a < movesA.size(); a++) {
                for (int b = 0; b < movesB.size(); b++) {
                    int next = channel.next(state, a, b);
                    if (next != Channel.FORBIDDEN && isNear(state, radius)) {
                        String target = isNear(next, radius) ? "near " + next : "later " + (goOn ? next : 0);
                        copy.allow("near " + state, movesA.get(a), movesB.get(b), target);
                    }
                    if (next != Channel.FORBIDDEN && goOn) {
                        copy.allow("later " + state, movesA.get(a), movesB.get(b), "later " + next);
                    }
                }
            }
        }
        return copy.build();
    }
}
