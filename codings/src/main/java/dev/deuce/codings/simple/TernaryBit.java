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

/** As {@link Ternary}, but in a lead the side with more left sends a fair bit: keep the lead, or restore the tie. */
public final class TernaryBit implements SplitCoding {
    @Override
    public String name() {
        return "ternary-bit";
    }

    @Override
    public String description() {
        return "as ternary, and in a lead the side with more left sends a fair bit";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        StartStatePlans start = new StartStatePlans(channel);
        Plan ternary = start.plan(3, lengths);
        Plan fromA = start.withFairBit(ternary, Side.A);
        Plan fromB = start.withFairBit(ternary, Side.B);
        return new TabulatedRule() {
            @Override
            public List<Plan> plans() {
                return List.of(fromA, fromB);
            }

            @Override
            public Plan plan(Situation now) {
                return now.fuller() == Side.A ? fromA : fromB;
            }
        };
    }
}
