package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;

/** A coding that is one rule for one channel. */
record RuleCoding(String name, Channel channel, SplitRule rule) implements SplitCoding {
    @Override
    public SplitRule rule(Channel played, Lengths lengths) {
        if (!played.hasRulesOf(channel)) {
            throw new DeclinedException("it plays only " + channel.name());
        }
        return rule;
    }
}
