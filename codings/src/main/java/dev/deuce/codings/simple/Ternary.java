package dev.deuce.codings.simple;

import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;

/** One trit from each side at each level score. */
public final class Ternary implements SplitCoding {
    @Override
    public String name() {
        return "ternary";
    }

    @Override
    public String description() {
        return "one trit from each side at a level score; a lead is undone in silence";
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        return new StartStatePlans(channel).plan(3, lengths);
    }
}
