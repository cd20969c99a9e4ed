package dev.deuce.simulator.audit;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.OptionalLong;

/** A coding for {@link #CHANNEL} in which each side sends a bit whenever it may, whatever the other does. */
record FairBits(OptionalLong claim) implements SplitCoding {
    private static final List<String> BITS = List.of("0", "1");
    static final Channel CHANNEL = resting();

    @Override
    public String name() {
        return "fair-bits";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        Plan plan = Plan.of(channel, last -> new Split(after(last / 2), after(last % 2)));
        return new SplitRule() {
            @Override
            public Plan plan(Situation now) {
                return plan;
            }

            @Override
            public OptionalLong guarantee() {
                return claim;
            }
        };
    }

    private static Weights after(int bit) {
        return Weights.of(1, 1 - bit);
    }

    /** Each side must follow a 1 with a 0. The state is the last pair of moves. */
    private static Channel resting() {
        List<String> pairs = List.of("00", "01", "10", "11");
        ChannelBuilder builder = Channel.builder("resting", BITS, BITS, pairs);
        for (int last = 0; last < 4; last++) {
            for (int next = 0; next < 4; next++) {
                if ((last & next) == 0) {
                    builder.allow(pairs.get(last), BITS.get(next / 2), BITS.get(next % 2), pairs.get(next));
                }
            }
        }
        return builder.build();
    }
}
