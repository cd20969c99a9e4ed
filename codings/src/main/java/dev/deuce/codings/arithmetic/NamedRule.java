package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;

/**
 * A rule that is already derived. Its name enters the fingerprint, which otherwise sees only the first rounds of a match
 * and could not tell two rules apart that differ later.
 */
record NamedRule(String name, SplitRule rule) implements SplitCoding {
    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        return rule;
    }
}
