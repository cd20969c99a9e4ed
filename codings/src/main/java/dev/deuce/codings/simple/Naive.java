package dev.deuce.codings.simple;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.List;

/** One bit at each level score: all of A's, then all of B's. */
public final class Naive implements SplitCoding {
    @Override
    public String name() {
        return "naive";
    }

    @Override
    public String description() {
        return "one bit at a level score, all of A's and then all of B's; a lead is undone in silence";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        StartStatePlans start = new StartStatePlans(channel);
        Plan fromA = start.plan(lengths.a() > 0 ? 2 : 1, 1);
        Plan fromB = start.plan(1, lengths.b() > 0 ? 2 : 1);
        return new TabulatedRule() {
            @Override
            public List<Plan> plans() {
                return List.of(fromA, fromB);
            }

            @Override
            public Plan plan(Situation now) {
                return now.left(Side.A).finished() ? fromB : fromA;
            }

            @Override
            public long holdFor(Situation now) {
                return Long.MAX_VALUE;
            }
        };
    }
}
