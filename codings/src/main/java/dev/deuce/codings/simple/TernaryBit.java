package dev.deuce.codings.simple;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;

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
        Home home = new Home(channel);
        Plan ternary = home.plan(3, lengths);
        Plan fromA = home.withFairBit(ternary, Side.A);
        Plan fromB = home.withFairBit(ternary, Side.B);
        return now -> now.fuller() == Side.A ? fromA : fromB;
    }
}
