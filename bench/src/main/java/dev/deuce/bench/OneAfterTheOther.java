package dev.deuce.bench;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.Policy;
import dev.deuce.core.limits.solver.Route;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The baseline for awkward channels: one side sends all it has as fast as it can alone, and then the other does. */
record OneAfterTheOther(Side first) implements SplitCoding {
    @Override
    public String name() {
        return first + " first";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        Policy before = alone(channel, first);
        Policy after = alone(channel, first.peer());
        int[] distance = channel.distancesTo(IntStream.range(0, channel.states().size())
                .filter(after::staysIn)
                .collect(BitSet::new, BitSet::set, BitSet::or));
        if (IntStream.range(0, distance.length).anyMatch(state -> before.staysIn(state) && distance[state] < 0)) {
            throw new DeclinedException("no way leads from the first side's best states to the second's");
        }
        Plan planBefore = plan(channel, before);
        Plan planAfter = plan(channel, after);
        return now -> now.left(first).finished() ? planAfter : planBefore;
    }

    private static Policy alone(Channel channel, Side side) {
        Lengths oneWay = side == Side.A ? new Lengths(1_000_000, 0) : new Lengths(0, 1_000_000);
        return Route.best(channel, oneWay).alone(side).orElseThrow();
    }

    private static Plan plan(Channel channel, Policy policy) {
        return Plan.of(channel, state -> new Split(weights(policy, state, Side.A), weights(policy, state, Side.B)));
    }

    private static Weights weights(Policy policy, int state, Side side) {
        return Weights.of(Arrays.stream(policy.probabilities(state, side))
                .mapToInt(probability -> (int) Math.round(probability * (1 << 24)))
                .toArray());
    }
}
